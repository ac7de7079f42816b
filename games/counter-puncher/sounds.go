package counterpuncher

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const cueHarmless engine.Cue = "no-harm"

func chink() engine.CueSpec {
	return engine.CueSpec{
		Cue: cueHarmless, Role: engine.Effect, Caption: "No harm",
		Meaning: "A chink of stone. That was no counter, so it did nothing.",
		Sign:    engine.SignBar, Color: cue.Dull, Callout: "NO HARM",
		Sound: engine.Sound{
			{Wave: engine.Triangle, Hz: 1560, Gain: 0.2, Decay: 50},
			{Hz: 2230, Gain: 0.12, Start: 45, Decay: 90},
		},
	}
}
