package cue

import "github.com/boxingarcade/boxingarcade/engine"

// thud is the body of an impact: a drum that drops in pitch.
func thud(hz, gain float64, decay engine.Millis) engine.Voice {
	return engine.Voice{Hz: hz, ToHz: hz / 3.5, Gain: gain, Hold: 15, Decay: decay}
}

// slap is the leather on top of it.
func slap(hz, gain float64, decay engine.Millis) engine.Voice {
	return engine.Voice{Wave: engine.Noise, Hz: hz, ToHz: hz / 2, Gain: gain, Decay: decay}
}

// air is a glove that meets nothing.
func air(fromHz, toHz, gain float64, length engine.Millis) engine.Voice {
	return engine.Voice{
		Wave: engine.Noise, Hz: fromHz, ToHz: toHz, Gain: gain, Attack: 12, Hold: length / 3, Decay: length,
	}
}

// groan marks harm done to the player.
func groan(hz float64, length engine.Millis) engine.Voice {
	return engine.Voice{
		Wave: engine.Sawtooth, Hz: hz, ToHz: hz * 0.6, Gain: 0.15,
		Start: 40, Attack: 25, Hold: length / 2, Decay: length,
	}
}

func yourPunches() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Swing, Role: engine.Effect, Caption: "You throw",
			Meaning: "A quick swish, deeper for a heavier punch. Your punch is on its way.",
			Sign:    engine.SignRight, Color: engine.White,
			Sound: engine.Sound{air(900, 2200, 0.16, 70)},
		},
		{
			Cue: Hit, Role: engine.Effect, Caption: "You land",
			Meaning: "A crisp smack. Your punch landed clean.",
			Sign:    engine.SignBurst, Color: engine.Gold,
			Sparks: 12, Trauma: 42, Rumble: 35, Cheer: 14,
			Sound: engine.Sound{thud(190, 0.75, 150), slap(2600, 0.55, 80), slap(700, 0.3, 110)},
		},
		{
			Cue: Counter, Role: engine.Effect, Caption: "You counter",
			Meaning: "A smack that rings. You caught them recovering, for extra damage.",
			Sign:    engine.SignStar, Color: engine.Gold, Callout: "COUNTER!",
			Sparks: 22, Trauma: 68, Flash: 22, Rumble: 60, Cheer: 32,
			Sound: engine.Sound{
				thud(170, 0.85, 240), slap(3400, 0.6, 120),
				{Wave: engine.Triangle, Hz: 988, Gain: 0.3, Start: 20, Hold: 40, Decay: 380},
			},
		},
		{
			Cue: Graze, Role: engine.Effect, Caption: "Half through",
			Meaning: "A scuffing slap. Their guard was at the wrong height, and half got through.",
			Sign:    engine.SignCracked, Color: engine.Gold,
			Sparks: 5, Trauma: 24, Rumble: 20, Cheer: 5,
			Sound: engine.Sound{slap(1500, 0.5, 170), thud(260, 0.3, 70)},
		},
		{
			Cue: TheyBlock, Role: engine.Effect, Caption: "They block",
			Meaning: "A dead pat. Your punch hit their gloves: try the other height.",
			Sign:    engine.SignShield, Color: Dull,
			Trauma: 12, Rumble: 12,
			Sound: engine.Sound{slap(480, 0.5, 60), {Wave: engine.Triangle, Hz: 240, ToHz: 200, Gain: 0.35, Decay: 60}},
		},
		{
			Cue: TheySlip, Role: engine.Effect, Caption: "They slip",
			Meaning: "A falling whistle. They ducked your punch.",
			Sign:    engine.SignSwoosh, Color: Dull,
			Sound: engine.Sound{air(2400, 900, 0.2, 150), {Hz: 1100, ToHz: 550, Gain: 0.2, Hold: 50, Decay: 130}},
		},
		{
			Cue: Whiff, Role: engine.Effect, Caption: "You miss",
			Meaning: "A long, empty swish. You were out of reach.",
			Sign:    engine.SignCross, Color: Dull,
			Sound: engine.Sound{air(1700, 500, 0.3, 230)},
		},
		{
			Cue: BrokeGuard, Role: engine.Signal, Caption: "Their guard breaks",
			Meaning: "A crash that rises. They are out of stamina and wide open.",
			Sign:    engine.SignCracked, Color: Good, Callout: "GUARD BROKEN!",
			Sparks: 16, Trauma: 40, Rumble: 45, Cheer: 25,
			Sound: engine.Sound{
				slap(5200, 0.4, 320), {Wave: engine.Square, Hz: 400, ToHz: 900, Gain: 0.14, Hold: 120, Decay: 160},
			},
		},
		{
			Cue: TheyGoDown, Role: engine.Signal, Caption: "They go down",
			Meaning: "A boom and a bright chord. You have knocked them down.",
			Sign:    engine.SignBurst, Color: engine.White,
			Sparks: 30, Trauma: 100, Flash: 45, Rumble: 90, Cheer: 100,
			Sound: engine.Sound{
				thud(130, 0.8, 700), slap(1800, 0.35, 500),
				{Wave: engine.Triangle, Hz: 587, Gain: 0.2, Start: 120, Hold: 200, Decay: 600},
				{Wave: engine.Triangle, Hz: 880, Gain: 0.2, Start: 120, Hold: 200, Decay: 600},
			},
		},
		{
			Cue: MeterFilled, Role: engine.Signal, Caption: "Surge ready",
			Meaning: "A sparkling run upwards. Your meter is full.",
			Sign:    engine.SignBolt, Color: Safe, Callout: "SURGE READY", Cheer: 15,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 659, Gain: 0.3, Decay: 140},
				{Wave: engine.Triangle, Hz: 880, Gain: 0.3, Start: 80, Decay: 140},
				{Wave: engine.Triangle, Hz: 1109, Gain: 0.3, Start: 160, Decay: 140},
				{Wave: engine.Triangle, Hz: 1319, Gain: 0.3, Start: 240, Decay: 420},
			},
		},
	}
}

func theirPunches() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: TookHit, Role: engine.Effect, Caption: "You are hit",
			Meaning: "A dull thump and a groan. Their punch landed clean.",
			Sign:    engine.SignBurst, Color: Danger,
			Sparks: 12, Trauma: 58, Flash: 14, Rumble: 75, Cheer: 10,
			Sound: engine.Sound{thud(120, 0.85, 220), slap(420, 0.45, 130), groan(150, 170)},
		},
		{
			Cue: TookCounter, Role: engine.Effect, Caption: "You are countered",
			Meaning: "A thump, a long groan and ringing ears. They caught you recovering.",
			Sign:    engine.SignStar, Color: Danger, Callout: "CAUGHT!",
			Sparks: 20, Trauma: 80, Flash: 24, Rumble: 100, Cheer: 22,
			Sound: engine.Sound{
				thud(150, 0.8, 320), slap(1100, 0.5, 180), groan(125, 300),
				{Hz: 3900, Gain: 0.12, Start: 60, Attack: 60, Hold: 150, Decay: 400},
			},
		},
		{
			Cue: TookGraze, Role: engine.Effect, Caption: "Wrong guard",
			Meaning: "A scrape and a short grunt. Your guard was at the wrong height.",
			Sign:    engine.SignCracked, Color: Warning, Callout: "WRONG GUARD",
			Sparks: 5, Trauma: 36, Rumble: 45,
			Sound: engine.Sound{slap(850, 0.5, 150), groan(210, 80)},
		},
		{
			Cue: Block, Role: engine.Effect, Caption: "You block",
			Meaning: "A firm, woody knock. You blocked at the right height.",
			Sign:    engine.SignShield, Color: Safe,
			Sparks: 4, Trauma: 18, Rumble: 22, Cheer: 4,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 540, ToHz: 430, Gain: 0.55, Decay: 90},
				slap(1200, 0.3, 35),
			},
		},
		{
			Cue: Slip, Role: engine.Effect, Caption: "You slip it",
			Meaning: "A rising whistle. Their punch went past your ear.",
			Sign:    engine.SignSwoosh, Color: Safe, Callout: "SLIPPED", Cheer: 14,
			Sound: engine.Sound{air(1200, 4200, 0.24, 150), {Hz: 620, ToHz: 1240, Gain: 0.2, Hold: 50, Decay: 130}},
		},
		{
			Cue: TheyWhiff, Role: engine.Effect, Caption: "They miss",
			Meaning: "A deep swish. Their punch fell short.",
			Sign:    engine.SignCross, Color: Safe,
			Sound: engine.Sound{air(620, 230, 0.34, 220)},
		},
		{
			Cue: GuardBroken, Role: engine.Signal, Caption: "Your guard breaks",
			Meaning: "A crash that falls. You ran out of stamina, and cannot defend for a moment.",
			Sign:    engine.SignCracked, Color: Danger, Callout: "GUARD BROKEN",
			Sparks: 16, Trauma: 55, Rumble: 80, Cheer: 15,
			Sound: engine.Sound{
				slap(3000, 0.4, 320), {Wave: engine.Square, Hz: 520, ToHz: 130, Gain: 0.16, Hold: 160, Decay: 240},
			},
		},
		{
			Cue: YouGoDown, Role: engine.Signal, Caption: "You go down",
			Meaning: "A boom and a long slide down. You are on the floor: tap any punch to get up.",
			Sign:    engine.SignBurst, Color: Danger,
			Sparks: 24, Trauma: 100, Flash: 40, Rumble: 100, Cheer: 80,
			Sound: engine.Sound{
				thud(95, 0.85, 800), slap(300, 0.4, 400),
				{Wave: engine.Triangle, Hz: 440, ToHz: 80, Gain: 0.3, Start: 80, Hold: 400, Decay: 600},
			},
		},
		{
			Cue: TheirMeterFilled, Role: engine.Signal, Caption: "Their Surge is ready",
			Meaning: "A growling run upwards. Their meter is full: be ready to slip.",
			Sign:    engine.SignBolt, Color: Danger, Callout: "THEY'RE CHARGED",
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 147, Gain: 0.18, Hold: 50, Decay: 80},
				{Wave: engine.Square, Hz: 175, Gain: 0.18, Start: 120, Hold: 50, Decay: 80},
				{Wave: engine.Square, Hz: 208, Gain: 0.18, Start: 240, Hold: 120, Decay: 260},
			},
		},
	}
}
