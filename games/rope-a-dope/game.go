// Package ropeadope earns time with defence and spends it on attack.
package ropeadope

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

const (
	leastOpening engine.Millis = 1600
	blockEarns   engine.Millis = 400 // more of the opening
	flurry                     = 6   // punches
	fullOpening                = leastOpening + flurry*blockEarns

	blockPoints                = 2   // and the combo, which the punches cash in
	cleanFlurry                = 300 // points, with the first punch after blocking all of it
	repeatPower engine.Percent = 40  // of the same punch twice running
	onRopes                    = 14  // how far the player leans
)

// Game returns Rope-a-Dope.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "rope-a-dope", Title: "Rope-a-Dope", Trains: "Patience",
		Pitch:        "Lie on the ropes, let him punch himself out, then make him pay.",
		Instructions: instructions(),
		ByEar:        byEar(),
		HUD:          []engine.Field{{Name: "opening-meter", Label: "Opening", Group: engine.GroupYou, Bar: true}},
		Crowd:        true,
		Medals:       engine.Medals{Bronze: 2700, Silver: 5400, Gold: 8600},
		Closeup:      600,
	}
	return defence.Define(about, defence.Rules{
		Person: art.Tank, Power: 200, Health: 250, Openings: true,
		Rounds: []string{
			"Let him swing.", "He is just warming up.", "He is getting angry.", "Keep your nerve.",
			"He is throwing everything.", "Make the opening count.", "Two chances left.", "Now or never.",
		},
		Attacks: flurry,
		Punches: []combat.Punch{combat.Jab, combat.Cross, combat.Hook, combat.Hook},
		First:   defence.Pace{Warning: 900, Gap: 200, Burst: flurry},
		Last:    defence.Pace{Warning: 500, Burst: flurry},
		Scene:   defence.Scene{Back: drawHeatwave, Front: art.Arena.DrawFront, Mark: 300},
		Hints:   []string{"High: {guard-high}", "Low: {guard-low}", "Punch when he sags"},
		Won:     "Tama Tank punched himself out.",
		Lost:    "Tama Tank outlasted you.",
		Twist:   bide,
	})
}

// bide banks each block as time in which to punch back.
func bide(d *defence.Drill) defence.Twist {
	opening, last := leastOpening, combat.NoPunch
	d.Lean = onRopes
	var cover combat.Height
	var unhurt bool // by the latest flurry
	return defence.Twist{
		Rest: func() {
			unhurt = opening == fullOpening
			d.Open(opening)
			opening, last = leastOpening, combat.NoPunch
		},
		Steer: func(_ *engine.Input, asked combat.Command) combat.Command {
			if d.Opened() {
				d.Lean, cover = max(d.Lean-1, 0), combat.NoHeight
				return asked
			}
			// On the ropes you stay covered up, and choose only the height.
			d.Lean, cover = min(d.Lean+1, onRopes), cmp.Or(asked.Guard, cover)
			asked.Guard = cover
			return asked
		},
		After: func(event combat.Event) {
			switch {
			case event.Kind == combat.Blocked:
				opening += blockEarns
				d.Run.AddCombo(blockPoints)
			case event.By == combat.Player && event.Kind == combat.Thrown:
				d.You.Power = d.Run.Difficulty.DamageDealt
				if event.Punch == last {
					d.You.Power = engine.Scale(d.You.Power, repeatPower)
					d.Waste(repeated, engine.Scale(event.Punch.Spec().Damage, 100-repeatPower))
				}
			case event.By == combat.Player && event.Clean() && event.Punch != last:
				if unhurt && last == combat.NoPunch {
					d.Run.AddScore(cleanFlurry)
				}
				last = event.Punch
				d.Run.AddCombo(event.Points)
			}
		},
		Report: func(hud *engine.HUD) { hud.Bar("opening-meter", int(opening), int(fullOpening)) },
	}
}
