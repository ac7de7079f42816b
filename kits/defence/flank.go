package defence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The cues that give away the attacker's side.
const (
	StepLeft  engine.Cue = "defence-step-left"
	StepRight engine.Cue = "defence-step-right"
)

// flank is which side the attacker is on. The bout itself never turns round:
// the picture and the sounds are mirrored.
type flank struct {
	onLeft, facingLeft bool
}

func flankControls() []engine.Control {
	return []engine.Control{
		{Action: engine.Left, Label: "Face left"},
		{Action: engine.Right, Label: "Face right"},
	}
}

func flankCues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: StepLeft, Role: engine.Threat, Caption: "Step on the left",
		Meaning: "Crunching glass. Face left.",
		Sign:    engine.SignLeft, Color: cue.Good,
		Sound: engine.Sound{
			{Wave: engine.Noise, Hz: 5200, Gain: 0.5, Decay: 60},
			{Wave: engine.Noise, Hz: 3600, Gain: 0.45, Start: 70, Decay: 130},
		},
	}, {
		Cue: StepRight, Role: engine.Threat, Caption: "Step on the right",
		Meaning: "A creaking board. Face right.",
		Sign:    engine.SignRight, Color: cue.Good,
		Sound: engine.Sound{
			{Wave: engine.Sawtooth, Hz: 410, ToHz: 620, Gain: 0.16, Hold: 170, Decay: 60},
			{Wave: engine.Triangle, Hz: 427, ToHz: 655, Gain: 0.24, Hold: 170, Decay: 60},
		},
	}}
}

// Flank moves the attacker to one side of the player, with a footstep. It
// needs [Rules.Flanks].
func (d *Drill) Flank(left bool) {
	d.onLeft = left
	step := StepRight
	if left {
		step = StepLeft
	}
	d.Emit(step, combat.Opponent, "")
	if d.backTurned() {
		d.Run.AwaitAnswer(engine.Left, engine.Right)
	}
}

// Lurk makes the attacker wait, and then leaves time for a warning of some lead.
// Call it from [Twist.Rest].
func (d *Drill) Lurk(wait, lead engine.Millis) { d.Wait = wait + d.Run.Allow(lead) }

// Due reports whether it is time for a warning that leads the next attack by so much.
func (d *Drill) Due(lead engine.Millis) bool { return d.Wait <= d.Run.Allow(lead) }

func (f *flank) turn(in *engine.Input) {
	if way := in.FirstPressed(engine.Left, engine.Right); way != engine.NoAction {
		f.facingLeft = way == engine.Left
	}
}

func (f *flank) backTurned() bool { return f.onLeft != f.facingLeft }
