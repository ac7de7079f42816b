// Package blackout hides the attacker: find her side, then read her glint.
package blackout

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

const (
	blockPoints = 20
	lurking     = 400 * engine.One
	prowl       = 380 // her footwork, in percent
	// She is heard this long before she winds up, at Medium's speed.
	stepLead  engine.Millis = 600
	vanishing engine.Millis = 450 // for her to get out of sight
	fadeTime                = 0.5 // seconds for which a glint or a blow gives light

	stepLeft, stepRight engine.Cue = "blackout-left", "blackout-right"
)

// Game returns Blackout.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "blackout", Title: "Blackout", Trains: "Awareness",
		Pitch: "The lights are out, and she could be on either side of you.",
		Instructions: []string{
			"Last four rounds in the dark with Vera Viper.",
			"A footstep gives away her side. Turn to it with {left} or {right}.",
			"Her glove glints high or low: guard with {guard-high} or {guard-low}. Nothing guards your back.",
		},
		ByEar: []string{
			"Crunching glass is on your left: press {left}. A creaking board is on your right: press {right}.",
			"Then on a high chirp press {guard-high}, and on a low buzz press {guard-low}.",
		},
		Controls: []engine.Control{{Action: engine.Left, Label: "Face left"}, {Action: engine.Right, Label: "Face right"}},
		Cues: []engine.CueSpec{{
			Cue: stepLeft, Role: engine.Threat, Caption: "Step on the left", Meaning: "Crunching glass. Face left.",
			Sign: engine.SignLeft, Color: cue.Good,
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 5200, Gain: 0.5, Decay: 60},
				{Wave: engine.Noise, Hz: 3600, Gain: 0.45, Start: 70, Decay: 130},
			},
		}, {
			Cue: stepRight, Role: engine.Threat, Caption: "Step on the right", Meaning: "A creaking board. Face right.",
			Sign: engine.SignRight, Color: cue.Good,
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 410, ToHz: 620, Gain: 0.16, Hold: 170, Decay: 60},
				{Wave: engine.Triangle, Hz: 427, ToHz: 655, Gain: 0.24, Hold: 170, Decay: 60},
			},
		}},
		Records: engine.FastestReaction,
		Medals:  engine.Medals{Bronze: 1700, Silver: 3500, Gold: 5500},
	}
	return defence.Define(about, defence.Rules{
		Person: art.Viper, Power: 160,
		Rounds:  []string{"Listen for her feet.", "She is getting quicker.", "She may strike twice.", "Trust the glint."},
		Attacks: 10,
		Punches: []combat.Punch{combat.Cross, combat.Hook},
		First:   defence.Pace{Warning: 950, Gap: 300, Burst: 1},
		Last:    defence.Pace{Warning: 600, Gap: 80, Burst: 2},
		Scene:   defence.Scene{Back: art.DrawCellar, Front: art.DrawDarkness, Mark: engine.StageWidth / 2},
		Hints:   []string{"Turn: {left} or {right}", "High: {guard-high}", "Low: {guard-low}"},
		Won:     "Vera Viper could not put your lights out.", Lost: "You never saw her coming.",
		Twist: stalk,
	})
}

// stalk takes her into the dark after each burst, and brings her back on either side.
func stalk(d *defence.Drill) defence.Twist {
	lead := engine.Divide(stepLead, d.Run.Difficulty.Speed)
	var toldAt engine.Millis
	d.Them.Footwork = prowl
	return defence.Twist{
		Rest: func() { d.Distance, d.Wait = lurking, vanishing+lead+d.Run.AudioDelay()+d.Run.Rand.Span(0, vanishing) },
		Steer: func(in *engine.Input, asked combat.Command) combat.Command {
			if turn := in.FirstPressed(engine.Left, engine.Right); turn != engine.NoAction {
				d.FacingLeft = turn == engine.Left
			}
			if d.Distance == lurking && d.Wait <= lead+d.Run.AudioDelay() {
				d.Distance, d.Flanked = combat.Cross.Spec().Reach, d.Run.Rand.Chance(50)
				step := stepRight
				if d.Flanked {
					step = stepLeft
				}
				d.Emit(step, combat.Opponent, "")
				if d.Flanked != d.FacingLeft {
					d.Run.AwaitAnswer()
				}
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
		Dress: func(side combat.Side, look art.Look) art.Look {
			darkest := [...]float64{combat.Player: 0.68, combat.Opponent: 0.97}[side]
			if d.You.Struck == 0 {
				return look.Dimmed(darkest)
			}
			return look.Dimmed(darkest * min(0.5+d.You.SinceStruck.Seconds()/fadeTime/2, 1))
		},
		Draw: func(c *engine.Canvas) {
			if x, y := d.Target(); d.Them.Punch != combat.NoPunch || d.Run.Now() == 0 {
				art.DrawGlint(c, x+40, y, 1-(d.Run.Now()-toldAt).Seconds()/fadeTime)
			}
		},
	}
}
