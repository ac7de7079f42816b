// Package starter is Starter, a game on the duel kit: see docs/kits/duel.md.
package starter

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const counterBonus = 50

// Game returns Starter.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "starter",
		Title:  "Starter",
		Pitch:  "One round, one opponent, and a bonus for every counter.",
		Trains: "Boxing",
		Instructions: []string{
			"Knock out Kit Comet, or be ahead at the bell.",
			"Step in with {right}. Guard with {guard-high} or {guard-low}, and punch with {jab} or {cross}.",
		},
		ByEar:   duel.ByEar(),
		Records: engine.BestScore | engine.LongestCombo | engine.BestAccuracy,
		Medals:  engine.Medals{Bronze: 600, Silver: 1200, Gold: 2000},
	}
	return duel.Define(about, duel.Rules{
		Venue: art.Gym,
		Ladder: []duel.Contender{
			{Person: art.Comet, Style: ai.Balanced, Health: 100, Power: 100, Intro: "Young, quick and keen."},
		},
		RoundTime: 60 * engine.Second,
		Twist:     twist,
	})
}

// twist is what makes this game its own. It is called afresh for each run.
func twist(m *duel.Match) duel.Hooks {
	return duel.Hooks{
		Event: func(event combat.Event) {
			if event.By == combat.Player && event.Kind == combat.Countered {
				m.Run.AddScore(counterBonus)
			}
		},
	}
}
