// Package slipcity is a test of nerve on one button: slip the real punches,
// and stand still for the feints.
package slipcity

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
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

	held   engine.Cue = "slip-city-held"
	fooled engine.Cue = "slip-city-fooled"
)

// Game returns Slip City.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "slip-city",
		Title:  "Slip City",
		Pitch:  "No guard, one button, and a trickster who lies with both hands.",
		Trains: "Nerve",
		Instructions: []string{
			"Last four rounds against Jojo Jester, with no guard at all.",
			"Wait out his wind-up. When you see SLIP!, press {slip}.",
			"Keep still for a feint: ducking at nothing costs your combo and your stamina.",
		},
		ByEar: []string{
			"A chirp is only a wind-up. Wait.",
			"On the double tick, press {slip} at once. On a sagging note, do nothing.",
		},
		Cues: []engine.CueSpec{{
			Cue: held, Role: engine.Signal, Caption: "Nerve held", Meaning: "Two warm notes. You kept still for a feint.",
			Sign: engine.SignCheck, Color: cue.Good, Cheer: 12,
			Sound: engine.Sound{{Hz: 523, Gain: 0.22, Decay: 120}, {Hz: 784, Gain: 0.22, Start: 70, Decay: 200}},
		}, {
			Cue: fooled, Role: engine.Signal, Caption: "Fooled", Meaning: "A honking laugh. You ducked at nothing.",
			Sign: engine.SignCross, Color: cue.Warning, Callout: "MADE YOU DUCK!",
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 415, ToHz: 370, Gain: 0.2, Hold: 60, Decay: 50},
				{Wave: engine.Sawtooth, Hz: 330, ToHz: 262, Gain: 0.2, Start: 140, Hold: 110, Decay: 90},
			},
		}},
		Crowd:   true,
		Records: engine.FastestReaction,
		Medals:  engine.Medals{Bronze: 2000, Silver: 3900, Gold: 6200},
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

var bitten = review.Fault{
	Name: "duck at a feint", Plural: "ducks at feints",
	Tip: "You ducked at a feint #, and each one ended your combo. Keep still until you see SLIP! or hear the double tick.",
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
