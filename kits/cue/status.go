package cue

import "github.com/boxingarcade/boxingarcade/engine"

func click(hz float64) engine.Sound {
	return engine.Sound{{Wave: engine.Triangle, Hz: hz, Gain: 0.26, Hold: 6, Decay: 36}}
}

// rustle is the opponent's gloves moving: softer than the player's own click.
func rustle(hz float64) engine.Sound {
	return engine.Sound{
		{Wave: engine.Noise, Hz: hz, Gain: 0.16, Hold: 10, Decay: 35},
		{Wave: engine.Noise, Hz: hz, Gain: 0.16, Start: 60, Hold: 10, Decay: 35},
	}
}

func stances() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: GuardHigh, Role: engine.Signal, Caption: "Guard high",
			Meaning: "A high click. Your guard is up by your head.",
			Sign:    engine.SignUp, Color: Safe, Sound: click(1180),
		},
		{
			Cue: GuardLow, Role: engine.Signal, Caption: "Guard low",
			Meaning: "A middle click. Your guard is over your body.",
			Sign:    engine.SignDown, Color: Safe, Sound: click(590),
		},
		{
			Cue: GuardDown, Role: engine.Signal, Caption: "Guard down",
			Meaning: "A low click. Your hands are down, and your stamina comes back faster.",
			Sign:    engine.SignBar, Color: Safe, Sound: click(295),
		},
		{
			Cue: Duck, Role: engine.Effect, Caption: "You duck",
			Meaning: "A squeak of boots. Your slip has begun.",
			Sign:    engine.SignLeft, Color: Safe,
			Sound: engine.Sound{{Wave: engine.Triangle, Hz: 1900, ToHz: 2700, Gain: 0.14, Hold: 20, Decay: 50}},
		},
		{
			Cue: TheyHigh, Role: engine.Guide, Caption: "They guard high",
			Meaning: "A high rustle. Their head is covered: hook to the body.",
			Sign:    engine.SignUp, Color: Dull, Sound: rustle(4600),
		},
		{
			Cue: TheyLow, Role: engine.Guide, Caption: "They guard low",
			Meaning: "A low rustle. Their body is covered: jab or cross to the head.",
			Sign:    engine.SignDown, Color: Dull, Sound: rustle(650),
		},
		{
			Cue: TheyOpen, Role: engine.Guide, Caption: "Their hands drop",
			Meaning: "A small rising bubble. They are in reach with no guard.",
			Sign:    engine.SignRing, Color: Good,
			Sound: engine.Sound{{Hz: 740, ToHz: 1110, Gain: 0.2, Hold: 35, Decay: 60}},
		},
		{
			Cue: OutOfReach, Role: engine.Guide, Caption: "Out of reach",
			Meaning: "A soft pulse, faster and higher as you get nearer. Step forward.",
			Sign:    engine.SignDot, Color: Dull,
			Sound: engine.Sound{{Hz: 247, Gain: 0.2, Attack: 6, Hold: 20, Decay: 70}},
		},
		{
			Cue: InReach, Role: engine.Guide, Caption: "In reach",
			Meaning: "The pulse turns reedy. Your jab and cross will reach.",
			Sign:    engine.SignDiamond, Color: engine.White,
			Sound: engine.Sound{{Wave: engine.Square, Hz: 415, Gain: 0.07, Hold: 10, Decay: 40}},
		},
		{
			Cue: InClose, Role: engine.Guide, Caption: "In close",
			Meaning: "The pulse becomes a fast, higher rattle. Your hook will reach too.",
			Sign:    engine.SignDiamond, Color: engine.Gold,
			Sound: engine.Sound{{Wave: engine.Sawtooth, Hz: 698, Gain: 0.09, Hold: 8, Decay: 30}},
		},
	}
}

// bellHz is the lowest partial of the ring bell. The others are not whole
// multiples of it, which is what makes it sound like metal.
const bellHz = 830

func conditions() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Heartbeat, Role: engine.Signal, Caption: "Health low",
			Meaning: "A heartbeat, faster as your health falls.",
			Sign:    engine.SignHeart, Color: Danger,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 88, ToHz: 55, Gain: 0.5, Hold: 20, Decay: 90},
				{Wave: engine.Triangle, Hz: 76, ToHz: 50, Gain: 0.4, Start: 170, Hold: 20, Decay: 110},
			},
		},
		{
			Cue: Breath, Role: engine.Signal, Caption: "Out of breath",
			Meaning: "Panting. Your stamina is low and your punches are weak: drop your guard and rest.",
			Sign:    engine.SignDrop, Color: Safe,
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 1300, ToHz: 1700, Gain: 0.15, Attack: 20, Hold: 90, Decay: 90},
				{Wave: engine.Noise, Hz: 1000, ToHz: 650, Gain: 0.17, Start: 240, Attack: 30, Hold: 90, Decay: 170},
			},
		},
		{
			Cue: NotCharged, Role: engine.Signal, Caption: "Not charged",
			Meaning: "Two flat blips. Your meter is not full yet.",
			Sign:    engine.SignBolt, Color: Dull,
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 311, Gain: 0.12, Hold: 30, Decay: 20},
				{Wave: engine.Square, Hz: 311, Gain: 0.12, Start: 90, Hold: 30, Decay: 20},
			},
		},
		{
			Cue: Ropes, Role: engine.Guide, Caption: "On the ropes",
			Meaning: "A hum. There is no more room behind you.",
			Sign:    engine.SignPause, Color: Warning,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 110, Gain: 0.18, Attack: 15, Hold: 350, Decay: 200},
				{Wave: engine.Triangle, Hz: 116, Gain: 0.16, Attack: 15, Hold: 350, Decay: 200},
			},
		},
		{
			Cue: Clapper, Role: engine.Signal, Caption: "Ten seconds",
			Meaning: "Three wooden claps. Ten seconds are left.",
			Sign:    engine.SignBar, Color: engine.White, Callout: "10 SECONDS", Cheer: 25,
			Sound: engine.Sound{
				{Wave: engine.Noise, Hz: 1900, Gain: 0.55, Decay: 45},
				{Wave: engine.Noise, Hz: 1900, Gain: 0.55, Start: 150, Decay: 45},
				{Wave: engine.Noise, Hz: 1900, Gain: 0.55, Start: 300, Decay: 45},
			},
		},
		{
			Cue: Bell, Role: engine.Signal, Caption: "Bell",
			Meaning: "The bell. A round begins or ends.",
			Sign:    engine.SignBell, Color: engine.Gold, Cheer: 35,
			Sound: engine.Sound{
				{Hz: bellHz, Gain: 0.28, Decay: 1500},
				{Hz: bellHz * 1.007, Gain: 0.14, Decay: 1300},
				{Hz: bellHz * 2.32, Gain: 0.18, Decay: 900},
				{Hz: bellHz * 4.25, Gain: 0.1, Decay: 500},
				{Hz: bellHz * 6.63, Gain: 0.05, Decay: 250},
				{Wave: engine.Noise, Hz: 4200, Gain: 0.25, Decay: 25},
			},
		},
		{
			Cue: Count, Role: engine.Signal, Caption: "The count",
			Meaning: "A slap on the canvas, higher each time, as the referee counts to ten.",
			Sign:    engine.SignDot, Color: engine.White, Cheer: 12,
			Sound: engine.Sound{slap(900, 0.35, 70), {Wave: engine.Triangle, Hz: 196, Gain: 0.4, Hold: 90, Decay: 160}},
		},
	}
}
