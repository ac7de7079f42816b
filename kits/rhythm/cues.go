package rhythm

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The grades, which every game has.
const (
	perfect engine.Cue = "rhythm-perfect"
	good    engine.Cue = "rhythm-good"
	Miss    engine.Cue = "rhythm-miss"
	offBeat engine.Cue = "rhythm-off-beat"
)

// Cues that keep time, or say what is coming.
const (
	Beat       engine.Cue = "rhythm-beat"
	Tick       engine.Cue = "rhythm-tick"
	Tock       engine.Cue = "rhythm-tock"
	CallDouble engine.Cue = "rhythm-call-double"
	CallCross  engine.Cue = "rhythm-call-cross"
	Climb      engine.Cue = "rhythm-climb"
	Question   engine.Cue = "rhythm-question"
)

// Sounds of contact, and of what comes of it.
const (
	Leather engine.Cue = "rhythm-leather"
	Ding    engine.Cue = "rhythm-ding"
	coins   engine.Cue = "rhythm-coins"
)

// Specs returns the named cues, for a game's Definition.Cues. [Define] adds
// the grades, a Contact cue of the kit's and the pot's cues itself.
func Specs(cues ...engine.Cue) []engine.CueSpec {
	return slices.DeleteFunc(slices.Concat(gradeCues(), timeCues(), contactCues()), func(spec engine.CueSpec) bool {
		return !slices.Contains(cues, spec.Cue)
	})
}

func hiss(hz, gain float64, decay engine.Millis) engine.Voice {
	return engine.Voice{Wave: engine.Noise, Hz: hz, Gain: gain, Decay: decay}
}

func pluck(hz, gain float64, start, decay engine.Millis) engine.Voice {
	return engine.Voice{Wave: engine.Triangle, Hz: hz, Gain: gain, Start: start, Hold: 10, Decay: decay}
}

func drum(hz, gain float64, decay engine.Millis) engine.Voice {
	return engine.Voice{Hz: hz, ToHz: hz / 3, Gain: gain, Hold: 10, Decay: decay}
}

// The grades have no clear pitch, so that they sit in any key.
func gradeCues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: perfect, Role: engine.Effect, Caption: "Perfect",
			Meaning: "A bright shimmer. You were dead on time.",
			Sign:    engine.SignStar, Color: engine.Gold, Callout: "PERFECT",
			Sparks: 8, Trauma: 26, Rumble: 25, Cheer: 12,
			Sound: engine.Sound{hiss(9000, 0.2, 240), hiss(5600, 0.1, 120)},
		},
		{
			Cue: good, Role: engine.Effect, Caption: "Good",
			Meaning: "A dry tap. You were close: it is higher if you were early, and lower if late.",
			Sign:    engine.SignCheck, Color: cue.Good, Callout: "GOOD",
			Sparks: 3, Trauma: 14, Rumble: 15, Cheer: 5,
			Sound: engine.Sound{hiss(1500, 0.3, 60)},
		},
		{
			Cue: Miss, Role: engine.Effect, Caption: "Miss",
			Meaning: "A low, sagging buzz. The moment went by, or you made the wrong move.",
			Sign:    engine.SignCross, Color: cue.Danger, Callout: "MISS", Rumble: 50,
			Sound: engine.Sound{{Wave: engine.Sawtooth, Hz: 104, ToHz: 62, Gain: 0.2, Hold: 60, Decay: 110}},
		},
		{
			Cue: offBeat, Role: engine.Effect, Caption: "Off the beat",
			Meaning: "An empty swish: higher if you were early, and lower if late. Stop, listen, and come in again.",
			Sign:    engine.SignSwoosh, Color: cue.Warning,
			Sound: engine.Sound{{Wave: engine.Noise, Hz: 800, ToHz: 300, Gain: 0.26, Hold: 50, Decay: 130}},
		},
	}
}

func timeCues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Beat, Role: engine.Signal, Caption: "Beat",
			Meaning: "A wood block that keeps the time. Four of them count you in.",
			Sign:    engine.SignDot, Color: engine.White,
			Sound: engine.Sound{pluck(830, 0.42, 0, 55), hiss(2600, 0.2, 20)},
		},
		{
			Cue: Tick, Role: engine.Signal, Caption: "Lead hand",
			Meaning: "A high tick, on a beat that belongs to your lead hand.",
			Sign:    styles[engine.Jab].sign, Color: styles[engine.Jab].color,
			Sound: engine.Sound{pluck(1175, 0.4, 0, 70), pluck(2350, 0.12, 0, 40)},
		},
		{
			Cue: Tock, Role: engine.Signal, Caption: "Rear hand",
			Meaning: "A low tock, on a beat that belongs to your rear hand.",
			Sign:    styles[engine.Cross].sign, Color: styles[engine.Cross].color,
			Sound: engine.Sound{pluck(392, 0.5, 0, 120), pluck(784, 0.1, 0, 50)},
		},
		{
			Cue: CallDouble, Role: engine.Signal, Caption: "Double in three",
			Meaning: "Two blasts of a whistle. Three beats later, jump twice in the one beat.",
			Sign:    engine.SignUp, Color: cue.Good, Callout: "DOUBLE!",
			Sound: engine.Sound{
				{Hz: 2093, Gain: 0.28, Hold: 60, Decay: 40},
				{Hz: 2093, Gain: 0.28, Start: 140, Hold: 60, Decay: 60},
			},
		},
		{
			Cue: CallCross, Role: engine.Signal, Caption: "Crossover in three",
			Meaning: "A low horn that swoops up. Three beats later, cross over instead of jumping.",
			Sign:    styles[engine.Cross].sign, Color: styles[engine.Cross].color, Callout: "CROSSOVER!",
			Sound: engine.Sound{{Wave: engine.Square, Hz: 196, ToHz: 392, Gain: 0.2, Hold: 190, Decay: 90}},
		},
		{
			Cue: Climb, Role: engine.Signal, Caption: "Climbing",
			Meaning: "Five even notes that climb. Press together with the fifth.",
			Sign:    engine.SignUp, Color: cue.Safe,
			Sound: engine.Sound{pluck(330, 0.4, 0, 170), {Wave: engine.Square, Hz: 660, Gain: 0.06, Decay: 90}},
		},
		{
			Cue: Question, Role: engine.Signal, Caption: "Your choice",
			Meaning: "Two notes, like a question. The game waits for you to choose.",
			Sign:    engine.SignDiamond, Color: engine.White,
			Sound: engine.Sound{
				pluck(587, 0.3, 0, 140), {Hz: 740, ToHz: 988, Gain: 0.3, Start: 150, Hold: 120, Decay: 160},
			},
		},
	}
}

func contactCues() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: Leather, Role: engine.Music, Caption: "The bag",
			Meaning: "A tight smack. You have hit the bag.",
			Sound:   engine.Sound{drum(240, 0.6, 90), hiss(2000, 0.35, 50)},
		},
		{
			Cue: Ding, Role: engine.Signal, Caption: "The prize bell",
			Meaning: "A high bell, rung three times. The pot has grown.",
			Sign:    engine.SignBell, Color: engine.Gold, Callout: "DING!",
			Sparks: 30, Trauma: 50, Flash: 25, Rumble: 60, Cheer: 80,
			Sound: engine.Sound{
				pluck(1568, 0.3, 0, 400), pluck(1568, 0.26, 130, 400), pluck(1568, 0.3, 260, 1300),
				{Hz: 3700, Gain: 0.14, Decay: 900}, hiss(5000, 0.25, 25),
			},
		},
		{
			Cue: coins, Role: engine.Signal, Caption: "Banked",
			Meaning: "A run of coins. The pot is yours to keep.",
			Sign:    engine.SignRing, Color: engine.Gold, Callout: "BANKED!", Sparks: 24, Cheer: 50,
			Sound: engine.Sound{
				pluck(1976, 0.2, 0, 90), pluck(2637, 0.2, 70, 90),
				pluck(2349, 0.2, 140, 90), pluck(3136, 0.2, 210, 350),
			},
		},
	}
}
