package cue

import "github.com/boxingarcade/boxingarcade/engine"

// Mended is a life, or a spare mistake, earned back. No fight has one.
const Mended engine.Cue = "mended"

func mended() engine.CueSpec {
	return engine.CueSpec{
		Cue: Mended, Role: engine.Signal, Caption: "Earned one back",
		Meaning: "A soft, warm chord. Clean play has earned back a life, or a mistake to spare.",
		Sign:    engine.SignHeart, Color: Good,
		Sound: engine.Sound{
			{Hz: 330, Gain: 0.2, Attack: 10, Hold: 120, Decay: 300},
			{Hz: 415, Gain: 0.18, Attack: 10, Hold: 120, Decay: 300},
			{Hz: 659, Gain: 0.14, Attack: 10, Hold: 120, Decay: 300},
		},
	}
}
