// Package games is the one list of games.
package games

import (
	"github.com/boxingarcade/boxingarcade/engine"
	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
)

// All returns every game, in the lobby's order.
func All() []engine.Definition {
	return []engine.Definition{
		// Duels.
		neonboxer.Game(),

		// Defence.

		// Targets.

		// Rhythm.

		// Sequences.

		// Written on the engine.
	}
}
