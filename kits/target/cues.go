package target

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The cues that a game may list in [Rules.Cues]. Those up to Beat are for
// [Field.Sound], and the rest for [Field.Reward].
const (
	Appears engine.Cue = "target-appears"
	Urgent  engine.Cue = "target-urgent"
	Decoy   engine.Cue = "target-decoy"
	Closing engine.Cue = "target-closing"
	Away    engine.Cue = "target-away"
	Beat    engine.Cue = "target-beat"

	Perfect engine.Cue = "target-perfect"
	Smash   engine.Cue = "target-smash"
)

// Every game has these.
const (
	cueCleared engine.Cue = "target-cleared"
	cueTied    engine.Cue = "target-tied"
)

func specs(wanted []engine.Cue) []engine.CueSpec {
	chosen := slices.DeleteFunc(slices.Concat(warnings(), impacts()), func(spec engine.CueSpec) bool {
		return !slices.Contains(wanted, spec.Cue)
	})
	return append(chosen, everyGame()...)
}

func warnings() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Appears, Role: engine.Threat, Caption: "Target", Sign: engine.SignRing, Color: engine.Gold,
			Meaning: "A clear ping: low on the left, high on the right. Hit that lane.",
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 660, Gain: 0.45, Hold: 30, Decay: 110},
				{Hz: 1320, Gain: 0.15, Decay: 90},
			},
		},
		{
			Cue: Urgent, Role: engine.Threat, Caption: "Hurry", Sign: engine.SignBolt, Color: cue.Warning,
			Meaning: "A fizzing trill: low on the left, high on the right. That lane cannot wait.",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 660, Gain: 0.2, Hold: 25, Decay: 20},
				{Wave: engine.Square, Hz: 784, Gain: 0.2, Start: 55, Hold: 25, Decay: 20},
				{Wave: engine.Square, Hz: 660, Gain: 0.2, Start: 110, Hold: 25, Decay: 20},
				{Wave: engine.Noise, Hz: 5200, Gain: 0.25, Hold: 140, Decay: 90},
			},
		},
		{
			Cue: Decoy, Role: engine.Signal, Caption: "Decoy", Sign: engine.SignCross, Color: cue.Danger,
			Meaning: "A double rasp. Leave that lane alone.",
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 140, Gain: 0.3, Hold: 40, Decay: 40},
				{Wave: engine.Sawtooth, Hz: 132, Gain: 0.3, Start: 110, Hold: 60, Decay: 60},
			},
		},
		{
			Cue: Closing, Role: engine.Threat, Caption: "Closing", Sign: engine.SignShield, Color: cue.Warning,
			Meaning: "A grinding siren. The opening is about to shut: stop punching.",
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 300, ToHz: 900, Gain: 0.28, Hold: 240, Decay: 60},
				{Wave: engine.Noise, Hz: 1800, Gain: 0.2, Hold: 220, Decay: 60},
			},
		},
		{
			Cue: Away, Role: engine.Threat, Caption: "It flies off", Sign: engine.SignSwoosh, Color: engine.White,
			Meaning: "A twang: low on the left, high on the right. It will come back in that lane.",
			Sound:   engine.Sound{{Wave: engine.Sawtooth, Hz: 330, ToHz: 300, Gain: 0.3, Hold: 40, Decay: 220}},
		},
		{
			Cue: Beat, Role: engine.Signal, Caption: "Coming back", Sign: engine.SignDot, Color: cue.Safe,
			Meaning: "A short pip, in its lane. Two follow the twang: punch where a third would fall.",
			Sound:   engine.Sound{{Wave: engine.Square, Hz: 1320, Gain: 0.22, Hold: 15, Decay: 40}},
		},
	}
}

func impacts() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Perfect, Role: engine.Effect, Caption: "Perfect", Sign: engine.SignStar, Color: cue.Good,
			Meaning: "A deep smack that rings. That blow was worth extra.",
			Sparks:  22, Trauma: 58, Rumble: 60,
			Sound: engine.Sound{
				{Hz: 150, ToHz: 45, Gain: 0.6, Hold: 15, Decay: 160},
				{Wave: engine.Noise, Hz: 3400, ToHz: 1700, Gain: 0.5, Decay: 90},
				{Wave: engine.Triangle, Hz: 1976, Gain: 0.3, Start: 20, Hold: 60, Decay: 320},
			},
		},
		{
			Cue: Smash, Role: engine.Effect, Caption: "Smashed", Sign: engine.SignBurst, Color: engine.White,
			Meaning: "A crack and a clatter. It is in pieces.",
			Sparks:  14, Trauma: 56, Rumble: 60,
			Sound: engine.Sound{
				{Hz: 130, ToHz: 50, Gain: 0.5, Decay: 110},
				{Wave: engine.Noise, Hz: 1500, ToHz: 700, Gain: 0.7, Hold: 40, Decay: 200},
				{Wave: engine.Triangle, Hz: 880, ToHz: 700, Gain: 0.3, Start: 120, Decay: 40},
				{Wave: engine.Triangle, Hz: 520, ToHz: 430, Gain: 0.3, Start: 210, Decay: 50},
			},
		},
	}
}

func everyGame() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: cueTied, Role: engine.Effect, Caption: "Hands busy", Sign: engine.SignBar, Color: cue.Dull,
			Meaning: "A muffled tap. Your hands are still busy, so that press threw nothing.",
			Sound:   engine.Sound{{Wave: engine.Triangle, Hz: 220, Gain: 0.3, Hold: 10, Decay: 50}},
		},
		{
			Cue: cueCleared, Role: engine.Signal, Caption: "Round cleared", Sign: engine.SignCheck, Color: cue.Good,
			Meaning: "A boom and a fanfare. You have cleared the round.",
			Trauma:  70, Flash: 20, Rumble: 80,
			Sound: engine.Sound{
				{Hz: 110, ToHz: 40, Gain: 0.6, Hold: 30, Decay: 420},
				{Wave: engine.Triangle, Hz: 523, Gain: 0.3, Start: 160, Decay: 160},
				{Wave: engine.Triangle, Hz: 659, Gain: 0.3, Start: 280, Decay: 160},
				{Wave: engine.Triangle, Hz: 1047, Gain: 0.3, Start: 400, Hold: 160, Decay: 380},
			},
		},
	}
}
