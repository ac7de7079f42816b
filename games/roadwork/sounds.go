package roadwork

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The game's own cues.
const (
	Jump     engine.Cue = "roadwork-jump"
	Duck     engine.Cue = "roadwork-duck"
	Punch    engine.Cue = "roadwork-punch"
	footfall engine.Cue = "roadwork-footfall"
	cleared  engine.Cue = "roadwork-cleared"
)

func cues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Jump, Role: engine.Threat, Caption: "Hydrant: jump", Sign: engine.SignUp, Color: cue.Danger,
			Meaning: "A rising whistle. Jump the hydrant.",
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 1050, ToHz: 2100, Gain: 0.4, Hold: 90, Decay: 70},
				{Wave: engine.Noise, Hz: 3000, ToHz: 5000, Gain: 0.1, Decay: 120},
			},
		},
		{
			Cue: Duck, Role: engine.Threat, Caption: "Sign: duck", Sign: engine.SignDown, Color: cue.Safe,
			Meaning: "A low, falling horn. Duck the sign.",
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 196, ToHz: 130, Gain: 0.36, Hold: 130, Decay: 80},
				{Wave: engine.Square, Hz: 247, ToHz: 164, Gain: 0.14, Hold: 130, Decay: 80},
			},
		},
		{
			Cue: Punch, Role: engine.Threat, Caption: "Crates: punch", Sign: engine.SignBurst, Color: cue.Warning,
			Meaning: "A wooden rattle. Punch the crates.",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 560, Gain: 0.3, Hold: 8, Decay: 35},
				{Wave: engine.Square, Hz: 620, Gain: 0.3, Start: 55, Hold: 8, Decay: 35},
				{Wave: engine.Square, Hz: 560, Gain: 0.3, Start: 110, Hold: 8, Decay: 35},
			},
		},
		{
			Cue: footfall, Role: engine.Music, Caption: "Footfall",
			Meaning: "Soft steps on the road. They quicken with each street.",
			Sound: engine.Sound{
				{Hz: 110, ToHz: 60, Gain: 0.16, Decay: 60},
				{Wave: engine.Noise, Hz: 900, Gain: 0.05, Decay: 40},
			},
		},
		{
			Cue: cleared, Role: engine.Effect, Caption: "Cleared", Sign: engine.SignCheck, Color: cue.Good, Sparks: 8,
			Meaning: "A soft ping, higher if your timing was perfect. You are past it.",
			Sound:   engine.Sound{{Hz: 784, Gain: 0.22, Decay: 200}, {Hz: 1568, Gain: 0.08, Decay: 120}},
		},
	}
}
