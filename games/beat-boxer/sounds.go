package beatboxer

import "github.com/boxingarcade/boxingarcade/engine"

const chord engine.Cue = "rhythm-chord"

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: chord, Role: engine.Music, Caption: "Your note",
		Meaning: "A punch that sings. You have played your note of the tune.",
		Sound: engine.Sound{
			{Hz: 200, ToHz: 200.0 / 3, Gain: 0.35, Hold: 10, Decay: 80},
			{Wave: engine.Triangle, Hz: 440, Gain: 0.26, Hold: 10, Decay: 380},
			{Wave: engine.Sawtooth, Hz: 219, Gain: 0.12, Hold: 90, Decay: 260},
			{Wave: engine.Sawtooth, Hz: 221, Gain: 0.12, Hold: 90, Decay: 260},
		},
	}}
}
