// Package slipcity is a test of nerve on one button: slip the real punches,
// and stand still for the feints.
package slipcity

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	slipPoints  = 20
	nervePoints = 15
	// Ducking a feint costs this much stamina, on top of the slip's own.
	biteCost = 25 * engine.One
	// A slip this soon after a feint was drawn by it.
	biteTime engine.Millis = 500
)

// Game returns Slip City.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "slip-city", Title: "Slip City", Trains: "Nerve",
		Pitch:        "No guard, one button, and a trickster who lies with both hands.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Cues:         cues(),
		Crowd:        true,
		Records:      engine.FastestReaction,
		Medals:       engine.Medals{Bronze: 2000, Silver: 3900, Gold: 6200},
		Closeup:      600,
	}
	return defence.Define(about, defence.Rules{
		Person: art.Jester, Power: 200, Slips: true,
		Rounds: []string{
			"Wait for it, then slip.", "He has started to bluff.", "They come in twos and threes.", "Believe nothing.",
		},
		Attacks: 12,
		Punches: []combat.Punch{combat.Jab, combat.Cross},
		First:   defence.Pace{Warning: 1100, Spread: 300, Gap: 400, Burst: 1, Rest: 500, Feints: 15},
		Last:    defence.Pace{Warning: 760, Spread: 700, Gap: 120, Burst: 4, Rest: 1000, Feints: 50},
		Scene:   defence.Scene{Back: drawBlockParty, Front: art.Street.DrawFront},
		Hints:   []string{"SLIP! Press {slip}", "FEINT? Keep still"},
		Won:     "Jojo Jester has run out of tricks.",
		Lost:    "Jojo Jester had the last laugh.",
		Twist:   nerve,
	})
}

// nerve pays for each feint that the player sits out, and punishes a bite.
func nerve(d *defence.Drill) defence.Twist {
	var tempted engine.Millis // left in which a slip is a bite
	var feints review.Share
	bite := func() {
		tempted = 0
		feints.Note(false)
		d.Attack(false)
		d.Waste(bitten, biteCost)
		d.Run.BreakCombo()
		d.You.Stamina = max(d.You.Stamina-biteCost, 0)
		d.Emit(fooled, combat.Player, "")
	}
	return defence.Twist{
		Figure: func() engine.Figure { return feints.Figure("Feints ignored") },
		Steer: func(_ *engine.Input, asked combat.Command) combat.Command {
			ducking := d.You.Phase == combat.Slipping || d.You.Phase == combat.SlipRecovery
			switch {
			case tempted > 0 && (ducking || asked.Slip):
				bite()
			case tempted.CountDown():
				feints.Note(true)
				d.Attack(true)
				d.Run.AddCombo(nervePoints)
				d.Emit(held, combat.Player, "")
			}
			return asked
		},
		After: func(event combat.Event) {
			switch event.Kind {
			case combat.Feinted:
				tempted = biteTime
				d.Wait = max(d.Wait, biteTime)
			case combat.Slipped:
				d.Run.AddCombo(slipPoints)
			}
		},
	}
}
