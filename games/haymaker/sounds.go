package haymaker

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	latch     engine.Cue = "rhythm-latch"
	launch    engine.Cue = "rhythm-launch"
	fellShort engine.Cue = "rhythm-short"
)

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: latch, Role: engine.Music, Caption: "Locked in",
		Meaning: "A heavy clunk. You have stopped the sweep in time.",
		Sound: engine.Sound{
			{Hz: 180, ToHz: 60, Gain: 0.7, Hold: 10, Decay: 150},
			{Wave: engine.Square, Hz: 147, Gain: 0.14, Hold: 30, Decay: 120},
		},
	}, {
		Cue: launch, Role: engine.Effect, Caption: "You swing",
		Meaning: "A boom and a rising whistle. The puck is on its way up.",
		Sign:    engine.SignBurst, Color: engine.Gold, Sparks: 22, Trauma: 85, Rumble: 90, Cheer: 20,
		Sound: engine.Sound{
			{Hz: 140, ToHz: 140.0 / 3, Gain: 0.85, Hold: 10, Decay: 350},
			{Wave: engine.Noise, Hz: 1800, Gain: 0.45, Decay: 160},
			{Hz: 400, ToHz: 1700, Gain: 0.14, Hold: 450, Decay: 150},
		},
	}, {
		Cue: fellShort, Role: engine.Signal, Caption: "Short of the bell",
		Meaning: "A whistle that slides down. The puck fell short, and the pot is lost.",
		Sign:    engine.SignDown, Color: cue.Danger, Callout: "SHORT!",
		Sound: engine.Sound{{Wave: engine.Triangle, Hz: 900, ToHz: 160, Gain: 0.32, Hold: 420, Decay: 200}},
	}}
}
