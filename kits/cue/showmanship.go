package cue

import "github.com/boxingarcade/boxingarcade/engine"

// Showboat is an opponent who has stopped to play to the crowd.
const Showboat engine.Cue = "showboat"

// Showmanship returns the cue that a game needs if its opponents showboat.
func Showmanship() []engine.CueSpec {
	laugh := func(hz float64, start engine.Millis) engine.Voice {
		return engine.Voice{
			Wave: engine.Sawtooth, Hz: hz, ToHz: hz * 0.85, Gain: 0.2, Start: start, Attack: 12, Hold: 40, Decay: 60,
		}
	}
	return []engine.CueSpec{{
		Cue: Showboat, Role: engine.Signal, Caption: "They show off",
		Meaning: "A mocking laugh. They have stopped to play to the crowd, and are wide open.",
		Sign:    engine.SignDiamond, Color: Good, Callout: "WIDE OPEN", Cheer: 20,
		Sound: engine.Sound{laugh(560, 0), laugh(500, 125), laugh(445, 250)},
	}}
}
