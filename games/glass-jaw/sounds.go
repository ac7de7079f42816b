package glassjaw

import (
	"github.com/boxingarcade/boxingarcade/engine"
)

const cueShatter engine.Cue = "shatter"

func shatter() engine.CueSpec {
	return engine.CueSpec{
		Cue: cueShatter, Role: engine.Effect, Caption: "Glass breaks",
		Meaning: "Breaking glass. A point has been taken.",
		Sign:    engine.SignBurst, Color: engine.White, Sparks: 26, Trauma: 30, Cheer: 40,
		Sound: engine.Sound{
			{Wave: engine.Noise, Hz: 6500, ToHz: 3800, Gain: 0.4, Decay: 420},
			{Hz: 3140, Gain: 0.16, Start: 60, Decay: 160}, {Hz: 4410, Gain: 0.12, Start: 170, Decay: 260},
		},
	}
}
