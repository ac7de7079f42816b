package sequence

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The kit's cues, besides the call of each [Move].
const (
	YourTurn  engine.Cue = "sequence-your-turn"
	Backwards engine.Cue = "sequence-backwards"
	Wrong     engine.Cue = "sequence-wrong"
	TooSlow   engine.Cue = "sequence-too-slow"

	cueRight  engine.Cue = "sequence-right"
	cueClean  engine.Cue = "sequence-clean"
	cueNotYet engine.Cue = "sequence-not-yet"
	cueHurry  engine.Cue = "sequence-hurry"
)

// notes follow one another, a gap apart.
func notes(wave engine.Wave, gain float64, gap engine.Millis, pitches ...float64) engine.Sound {
	var sound engine.Sound
	for i, hz := range pitches {
		sound = append(sound, engine.Voice{
			Wave: wave, Hz: hz, Gain: gain, Start: gap * engine.Millis(i), Hold: 20, Decay: 3 * gap,
		})
	}
	return sound
}

// verdicts lists those of the kit's cues that a game can emit.
func verdicts(rules Rules) []engine.CueSpec {
	specs := []engine.CueSpec{
		{
			Cue: cueRight, Role: engine.Effect, Caption: "{@correct}Right",
			Meaning: "A smack, higher with each move of a combination. That was the right answer.",
			Sign:    engine.SignBurst, Color: engine.Gold, Sparks: 10, Trauma: 34, Rumble: 30,
			Sound: engine.Sound{
				{Hz: 190, ToHz: 55, Gain: 0.7, Hold: 15, Decay: 130},
				{Wave: engine.Noise, Hz: 2600, ToHz: 1300, Gain: 0.45, Decay: 70},
			},
		},
		{
			Cue: Wrong, Role: engine.Signal, Caption: "Wrong move",
			Meaning: "A harsh, flat buzzer. That was the wrong move, and costs a mistake.",
			Sign:    engine.SignCross, Color: cue.Danger, Callout: "WRONG MOVE", Trauma: 60, Flash: 14, Rumble: 75,
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: 117, Gain: 0.2, Hold: 340, Decay: 90},
				{Wave: engine.Square, Hz: 124, Gain: 0.2, Hold: 340, Decay: 90},
				{Wave: engine.Noise, Hz: 420, Gain: 0.4, Decay: 130},
			},
		},
		{
			Cue: TooSlow, Role: engine.Signal, Caption: "Too slow",
			Meaning: "A long, sagging groan. Time ran out, which costs a mistake.",
			Sign:    engine.SignPause, Color: cue.Danger, Callout: "TOO SLOW", Trauma: 45, Rumble: 60,
			Sound: engine.Sound{
				{Wave: engine.Triangle, Hz: 520, ToHz: 110, Gain: 0.45, Hold: 380, Decay: 220},
				{Wave: engine.Sawtooth, Hz: 260, ToHz: 55, Gain: 0.12, Hold: 380, Decay: 220},
			},
		},
		{
			Cue: cueHurry, Role: engine.Signal, Caption: "Hurry",
			Meaning: "A hissing fuse. Time is nearly up.",
			Sign:    engine.SignDiamond, Color: cue.Warning,
			Sound: engine.Sound{{Wave: engine.Noise, Hz: 6500, Gain: 0.22, Hold: 320, Decay: 120}},
		},
		{
			Cue: cueNotYet, Role: engine.Effect, Caption: "Not yet",
			Meaning: "A muffled tap. You were ahead of the calls, or that move is not in play yet. It costs nothing.",
			Sign:    engine.SignBar, Color: cue.Dull,
			Sound: engine.Sound{{Wave: engine.Triangle, Hz: 220, Gain: 0.3, Hold: 10, Decay: 50}},
		},
	}
	if rules.Style != Trail {
		specs = append(specs, engine.CueSpec{
			Cue: cueClean, Role: engine.Signal, Caption: "Clean",
			Meaning: "A sparkling run upwards. You finished the combination, and scored for the time left.",
			Sign:    engine.SignCheck, Color: cue.Good, Callout: "CLEAN!", Sparks: 16, Trauma: 25,
			Sound: notes(engine.Triangle, 0.24, 60, 784, 988, 1175, 1568),
		})
	}
	if rules.Style == Recall {
		specs = append(specs, engine.CueSpec{
			Cue: YourTurn, Role: engine.Signal, Caption: "Your turn",
			Meaning: "Two round notes going up. Answer now, from the first move.",
			Sign:    engine.SignRight, Color: engine.White,
			Sound: notes(engine.Sine, 0.38, 90, 523, 698),
		})
	}
	if rules.Reverses {
		specs = append(specs, engine.CueSpec{
			Cue: Backwards, Role: engine.Signal, Caption: "Your turn, backwards",
			Meaning: "A reedy tumble down the scale. Answer now, from the last move to the first.",
			Sign:    engine.SignLeft, Color: cue.Charged,
			Sound: notes(engine.Square, 0.13, 50, 1175, 988, 784, 659, 523, 392),
		})
	}
	return specs
}
