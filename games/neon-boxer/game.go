// Package neonboxer is the flagship: three bouts under the lights, in which
// clean hits charge an unblockable Surge for both fighters.
package neonboxer

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// Game returns Neon Boxer.
func Game() engine.Definition {
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo | engine.FurthestRound |
		engine.BestAccuracy | engine.FastestReaction
	game.Medals = engine.Medals{Bronze: 5000, Silver: 11000, Gold: 17500}
	game.Closeup = 600

	return duel.Define(game, duel.Rules{
		Venue:      art.NeonClub,
		Ladder:     ladder(),
		Rounds:     1,
		RoundTime:  90 * engine.Second,
		Knockdowns: 1,
		Surge:      true,
		Versus:     "Two knockdowns win. Clean hits charge a Surge, which only a slip can beat.",
	})
}

// ladder asks a new question on each rung: can you read a punch, can you
// catch someone who moves, and can you keep your nerve against power?
func ladder() []duel.Contender {
	return []duel.Contender{
		{
			Person: art.Volt, Style: ai.Balanced, Health: 145, Power: 195,
			Intro: "A bit of everything. Block, then answer.",
		},
		{
			Person: art.Mirage, Style: ai.Outboxer, Health: 115, Power: 210,
			Intro: "Jabs and runs. Walk her down.",
		},
		{
			Person: art.Brick, Style: ai.Slugger, Health: 165, Power: 210,
			Intro: "Slow and very heavy. Make him miss.",
		},
	}
}
