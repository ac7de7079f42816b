package speedbag

import "github.com/boxingarcade/boxingarcade/engine"

const rebound engine.Cue = "rhythm-rebound"

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: rebound, Role: engine.Music, Caption: "Rebound",
		Meaning: "A soft knock, twice after each hit, as the bag meets the board.",
		Sound: engine.Sound{
			{Hz: 170, ToHz: 170.0 / 3, Gain: 0.26, Hold: 10, Decay: 45},
			{Wave: engine.Noise, Hz: 600, Gain: 0.12, Decay: 30},
		},
	}}
}
