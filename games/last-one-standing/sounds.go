package lastonestanding

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const cueHealed engine.Cue = "second-wind"

func healed() engine.CueSpec {
	return engine.CueSpec{
		Cue: cueHealed, Role: engine.Signal, Caption: "Health back",
		Meaning: "A warm swell. Your combo has restored some health.",
		Sign:    engine.SignHeart, Color: cue.Good, Callout: "SECOND WIND", Sparks: 10, Cheer: 20,
		Sound: engine.Sound{
			{Wave: engine.Triangle, Hz: 262, ToHz: 523, Gain: 0.3, Hold: 220, Decay: 260},
			{Hz: 392, ToHz: 784, Gain: 0.2, Hold: 220, Decay: 260},
		},
	}
}
