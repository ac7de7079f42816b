package cue

import "github.com/boxingarcade/boxingarcade/engine"

func threats() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: ThreatHigh, Role: engine.Threat, Caption: "High punch",
			Meaning: "A sharp, high chirp. A punch is coming at your head: guard high.",
			Sign:    engine.SignUp, Color: Danger,
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 1320, ToHz: 1760, Gain: 0.26, Hold: 70, Decay: 80},
				{Hz: 2640, ToHz: 3520, Gain: 0.12, Hold: 40, Decay: 60},
			},
		},
		{
			Cue: ThreatLow, Role: engine.Threat, Caption: "Low punch",
			Meaning: "A low, falling buzz. A punch is coming at your body: guard low.",
			Sign:    engine.SignDown, Color: Warning,
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 220, ToHz: 150, Gain: 0.42, Hold: 110, Decay: 90},
				{Wave: engine.Square, Hz: 330, ToHz: 225, Gain: 0.14, Hold: 90, Decay: 70},
			},
		},
		{
			Cue: ThreatUnblockable, Role: engine.Threat, Caption: "Unblockable",
			Meaning: "A rising siren. No guard will stop this one: wait for the double tick, then slip.",
			Sign:    engine.SignBolt, Color: Charged, Rumble: 25,
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 480, ToHz: 1100, Gain: 0.24, Hold: 240, Decay: 80},
				{Wave: engine.Sawtooth, Hz: 508, ToHz: 1165, Gain: 0.2, Hold: 240, Decay: 80},
			},
		},
		{
			Cue: SlipNow, Role: engine.Threat, Caption: "Slip now",
			Meaning: "A double tick. Slip as soon as you hear it.",
			Sign:    engine.SignSwoosh, Color: Charged, Callout: "SLIP!",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 2350, Gain: 0.3, Hold: 15, Decay: 30},
				{Wave: engine.Square, Hz: 2350, Gain: 0.3, Start: 70, Hold: 15, Decay: 30},
			},
		},
		{
			Cue: Feint, Role: engine.Signal, Caption: "Feint",
			Meaning: "A note that sags. That punch was a bluff, and is not coming.",
			Sign:    engine.SignRing, Color: Dull, Callout: "FEINT",
			Sound: engine.Sound{{Wave: engine.Triangle, Hz: 700, ToHz: 300, Gain: 0.34, Hold: 60, Decay: 150}},
		},
		{
			Cue: Opening, Role: engine.Signal, Caption: "Opening",
			Meaning: "A bright chime. Their punch has failed: answer it now.",
			Sign:    engine.SignStar, Color: Good,
			Sound: engine.Sound{
				{Hz: 1568, Gain: 0.26, Decay: 260},
				{Hz: 2093, Gain: 0.26, Start: 55, Decay: 380},
			},
		},
	}
}
