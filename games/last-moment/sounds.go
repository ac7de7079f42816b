package lastmoment

import "github.com/boxingarcade/boxingarcade/engine"

const lateBlock engine.Cue = "defence-late-block"

func cues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: lateBlock, Role: engine.Signal, Caption: "Late block",
		Meaning: "A ringing glass, higher for a later block. That stung them.",
		Sign:    engine.SignStar, Color: engine.Gold, Sparks: 18, Trauma: 25, Cheer: 25,
		Sound: engine.Sound{
			{Hz: 1319, Gain: 0.3, Decay: 500},
			{Wave: engine.Triangle, Hz: 1976, Gain: 0.16, Decay: 350},
		},
	}}
}
