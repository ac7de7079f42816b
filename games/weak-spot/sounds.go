package weakspot

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const clang engine.Cue = "target-clang"

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: clang, Role: engine.Effect, Caption: "You dent it", Sign: engine.SignBurst, Color: cue.Safe,
		Meaning: "A crunch of metal. Your punch got through.",
		Sparks:  16, Trauma: 40, Rumble: 45,
		Sound: engine.Sound{
			{Hz: 170, ToHz: 60, Gain: 0.45, Decay: 90},
			{Wave: engine.Square, Hz: 437, Gain: 0.16, Decay: 200},
			{Wave: engine.Square, Hz: 1163, Gain: 0.12, Decay: 160},
			{Wave: engine.Noise, Hz: 4200, Gain: 0.35, Decay: 60},
		},
	}}
}
