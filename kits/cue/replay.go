package cue

import (
	"github.com/boxingarcade/boxingarcade/engine"
)

// The replay of a knockout.
const (
	Rewind   engine.Cue = "rewind"
	LastBlow engine.Cue = "last-blow"
)

// Replay returns the cues that only a replay uses. The engine slows them down.
func Replay() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Rewind, Role: engine.Music, Caption: "Replay",
			Meaning: "A tape winding back. The knockout is played again, slowly.",
			Sound: engine.Sound{
				air(700, 5200, 0.14, 140),
				{Wave: engine.Triangle, Hz: 300, ToHz: 1800, Gain: 0.08, Hold: 110, Decay: 60},
			},
		},
		{
			Cue: LastBlow, Role: engine.Music, Caption: "The last blow",
			Meaning: "A long boom, in a replay. This is the punch that ended it.",
			Color:   engine.White, Sparks: 36, Trauma: 70, Flash: 35, Cheer: 100,
			Sound: engine.Sound{
				thud(170, 0.7, 600), slap(2400, 0.3, 420),
				{Hz: 2600, Gain: 0.05, Start: 60, Attack: 80, Hold: 200, Decay: 400},
			},
		},
	}
}
