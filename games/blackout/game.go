// Package blackout hides the attacker: find her side, then read her glint.
package blackout

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

const (
	blockPoints = 20
	lurking     = 400 * engine.One
	prowl       = 380 // her footwork, in percent
	// She is heard this long before she winds up, at Medium's speed.
	stepLead  engine.Millis = 600
	vanishing engine.Millis = 450 // for her to get out of sight
)

// Game returns Blackout.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "blackout", Title: "Blackout", Trains: "Awareness",
		Pitch:        "The lights are out, and she could be on either side of you.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Records:      engine.FastestReaction,
		Medals:       engine.Medals{Bronze: 1700, Silver: 3500, Gold: 5500},
	}
	return defence.Define(about, defence.Rules{
		Person: art.Viper, Power: 160, Flanks: true,
		Rounds: []string{
			"Listen for her feet.", "She is getting quicker.", "She may strike twice.", "Trust the glint.",
		},
		Attacks: 10,
		Punches: []combat.Punch{combat.Cross, combat.Hook},
		First:   defence.Pace{Warning: 950, Gap: 300, Burst: 1},
		Last:    defence.Pace{Warning: 600, Gap: 80, Burst: 2},
		Scene:   defence.Scene{Back: drawCellar, Front: drawDarkness, Mark: engine.StageWidth / 2},
		Hints:   []string{"Turn: {left} or {right}", "High: {guard-high}", "Low: {guard-low}"},
		Won:     "Vera Viper could not put your lights out.",
		Lost:    "You never saw her coming.",
		Twist:   stalk,
	})
}

// stalk takes her into the dark after each burst, and brings her back on either side.
func stalk(d *defence.Drill) defence.Twist {
	lead := engine.Divide(stepLead, d.Run.Difficulty.Speed)
	var toldAt engine.Millis
	d.Them.Footwork = prowl
	return defence.Twist{
		Rest: func() {
			d.Distance = lurking
			d.Lurk(vanishing+d.Run.Rand.Span(0, vanishing), lead)
		},
		Steer: func(_ *engine.Input, asked combat.Command) combat.Command {
			if d.Distance == lurking && d.Due(lead) {
				d.Distance = combat.Cross.Spec().Reach
				d.Flank(d.Run.Rand.Chance(50))
			}
			return asked
		},
		After: func(event combat.Event) {
			switch event.Kind {
			case combat.Told:
				toldAt = d.Run.Now()
			case combat.Blocked:
				d.Run.AddCombo(blockPoints)
			}
		},
		Dress: func(side combat.Side, look art.Look) art.Look { return inTheDark(d, side, look) },
		Draw:  func(c *engine.Canvas) { drawHerGlove(c, d, toldAt) },
	}
}
