package skiprope

import "github.com/boxingarcade/boxingarcade/engine"

const hop engine.Cue = "rhythm-hop"

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: hop, Role: engine.Music, Caption: "The rope",
		Meaning: "A thump and a whip. The rope has gone under your feet.",
		Sound: engine.Sound{
			{Hz: 150, ToHz: 50, Gain: 0.55, Hold: 10, Decay: 110},
			{Wave: engine.Noise, Hz: 1100, ToHz: 3600, Gain: 0.14, Hold: 40, Decay: 110},
		},
	}}
}
