// Package challenge is a score to beat: its place in the HUD, and its words.
package challenge

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

const toBeatField, beatenField = "challenge", "challenge-beaten"

// Chase returns a game that also reports the score to beat in its HUD, and so
// to the status key, in every run at the challenge's difficulty.
func Chase(def engine.Definition, c address.Challenge) engine.Definition {
	def.HUD = append(slices.Clone(def.HUD),
		engine.Field{Name: toBeatField, Label: "Score to beat", Group: engine.GroupScore},
		engine.Field{Name: beatenField, Label: "You have beaten", Group: engine.GroupScore},
	)
	newGame := def.New
	def.New = func(run *engine.Run) engine.Game {
		counts := run.Difficulty == c.Level.Difficulty()
		return &chase{Game: newGame(run), run: run, score: c.Score, counts: counts}
	}
	return def
}

type chase struct {
	engine.Game
	run    *engine.Run
	score  int
	counts bool
}

func (c *chase) Report(hud *engine.HUD) {
	c.Game.Report(hud)
	hud.Text(toBeatField, "")
	hud.Text(beatenField, "")
	switch {
	case !c.counts:
	case c.run.Score() > c.score:
		hud.Number(beatenField, c.score)
	default:
		hud.Number(toBeatField, c.score)
	}
}
