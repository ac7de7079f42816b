// Package starter is Starter, a game on the defence kit: see docs/kits/defence.md.
package starter

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

const blockPoints = 20

// Game returns Starter.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "starter",
		Title:  "Starter",
		Pitch:  "Two rounds of punches, high and low. Stop them all.",
		Trains: "Guarding",
		Instructions: []string{
			"Last two rounds against Bruno Brick.",
			"Read the wind-up: guard high with {guard-high}, or low with {guard-low}.",
		},
		ByEar:  []string{"On a high chirp press {guard-high}. On a low buzz press {guard-low}."},
		Medals: engine.Medals{Bronze: 700, Silver: 1400, Gold: 2200},
	}
	return defence.Define(about, defence.Rules{
		Person:  art.Brick,
		Power:   150,
		Rounds:  []string{"One at a time.", "Now in threes."},
		Attacks: 10,
		Punches: []combat.Punch{combat.Cross, combat.Hook},
		First:   defence.Pace{Warning: 1000, Burst: 1, Rest: 600},
		Last:    defence.Pace{Warning: 700, Gap: 150, Burst: 3, Rest: 900},
		Scene:   defence.Scene{Back: art.Gym.DrawBack, Front: art.Gym.DrawFront},
		Hints:   []string{"High: {guard-high}", "Low: {guard-low}"},
		Won:     "Bruno Brick could not get through.",
		Lost:    "Bruno Brick got through.",
		Twist:   twist,
	})
}

// twist is what makes this game its own. It is called afresh for each run.
func twist(d *defence.Drill) defence.Twist {
	return defence.Twist{
		After: func(event combat.Event) {
			if event.Kind == combat.Blocked {
				d.Run.AddCombo(blockPoints)
			}
		},
	}
}
