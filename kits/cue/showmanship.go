package cue

import "github.com/boxingarcade/boxingarcade/engine"

// What a contender does besides punching.
const (
	Showboat   engine.Cue = "showboat"
	Caught     engine.Cue = "caught"
	TheyReel   engine.Cue = "they-are-dazed"
	TheyRead   engine.Cue = "they-read-you"
	TheyChange engine.Cue = "they-change-plan"
)

// Showmanship returns the cues that a game needs if its opponents have character.
func Showmanship() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Showboat, Role: engine.Signal, Caption: "They show off",
			Meaning: "A mocking laugh. They have stopped to play to the crowd, and are wide open.",
			Sign:    engine.SignDiamond, Color: Good, Callout: "WIDE OPEN", Cheer: 20,
			Sound: engine.Sound{laugh(560, 0), laugh(500, 125), laugh(445, 250)},
		},
		{
			Cue: Caught, Role: engine.Signal, Caption: "Caught",
			Meaning: "A snap, like a trap. That wind-up was bait: they have caught your punch, and theirs will land.",
			Sign:    engine.SignCross, Color: Danger, Callout: "CAUGHT!",
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 3200, Gain: 0.4, Decay: 40},
				{Wave: engine.Square, Hz: 620, ToHz: 310, Gain: 0.22, Start: 50, Hold: 30, Decay: 90},
			},
		},
		{
			Cue: TheyReel, Role: engine.Signal, Caption: "They are dazed",
			Meaning: "A cuckoo. You have beaten their signature: every hit is a counter, and there is time for two.",
			Sign:    engine.SignStar, Color: engine.Gold, Callout: "DAZED!", Sparks: 16, Cheer: 60,
			Sound: engine.Sound{
				{Hz: 1175, Gain: 0.3, Hold: 70, Decay: 60},
				{Hz: 932, Gain: 0.3, Start: 140, Hold: 90, Decay: 80},
				{Hz: 1175, Gain: 0.22, Start: 360, Hold: 70, Decay: 60},
				{Hz: 932, Gain: 0.22, Start: 500, Hold: 90, Decay: 160},
			},
		},
		{
			Cue: TheyRead, Role: engine.Signal, Caption: "They read you",
			Meaning: "A sly slide upwards. They have noticed a habit of yours, which is then spoken. Change it.",
			Sign:    eye, Color: Warning,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 311, Gain: 0.3, Hold: 70, Decay: 50},
				{Wave: engine.Triangle, Hz: 330, ToHz: 466, Gain: 0.3, Start: 140, Hold: 180, Decay: 120},
			},
		},
		{
			Cue: TheyChange, Role: engine.Signal, Caption: "They change plan",
			Meaning: "A growl. They are in trouble, and will fight another way, which is then spoken.",
			Sign:    engine.SignCracked, Color: Warning, Cheer: 40,
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 82, ToHz: 123, Gain: 0.26, Attack: 80, Hold: 300, Decay: 160},
				{Wave: engine.Sawtooth, Hz: 87, ToHz: 131, Gain: 0.22, Attack: 80, Hold: 300, Decay: 160},
			},
		},
	}
}

const eye engine.Shape = "M-24 0Q0-26 24 0Q0 26-24 0ZM-7 0A7 7 0 1 0 7 0A7 7 0 1 0-7 0Z"

func laugh(hz float64, start engine.Millis) engine.Voice {
	return engine.Voice{
		Wave: engine.Sawtooth, Hz: hz, ToHz: hz * 0.85, Gain: 0.2, Start: start, Attack: 12, Hold: 40, Decay: 60,
	}
}
