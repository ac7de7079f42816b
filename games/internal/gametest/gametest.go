// Package gametest lets a game's tests see its state while they play it.
package gametest

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// Play is [headless.Play], and also returns the run's game, whose type is G.
func Play[G engine.Game](def engine.Definition, options headless.Options) (*headless.Player, G) {
	var game G
	newGame := def.New
	def.New = func(run *engine.Run) engine.Game {
		game = newGame(run).(G)
		return game
	}
	player := headless.Play(def, options)
	return player, game
}
