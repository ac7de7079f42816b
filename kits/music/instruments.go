package music

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The instruments that carry the tune.
const (
	HighNote   engine.Cue = "music-high"
	MiddleNote engine.Cue = "music-middle"
	LowNote    engine.Cue = "music-low"
)

const (
	kick  engine.Cue = "music-kick"
	snare engine.Cue = "music-snare"
	hat   engine.Cue = "music-hat"
	bass  engine.Cue = "music-bass"
	stab  engine.Cue = "music-stab"

	tuning = 220.0 // the A that pitches count from
)

// Specs returns every instrument, for a game's Definition.Cues.
func Specs() []engine.CueSpec {
	return []engine.CueSpec{
		{
			Cue: HighNote, Role: engine.Signal, Caption: "High note",
			Meaning: "A high chime in the tune. Answer it with a jab, one bar later.",
			Sign:    engine.SignUp, Color: cue.Safe,
			Sound: engine.Sound{
				{Hz: tuning * 2, Gain: 0.3, Decay: 520},
				{Hz: tuning * 4, Gain: 0.12, Decay: 300},
				{Hz: tuning * 8, Gain: 0.05, Decay: 90},
			},
		},
		{
			Cue: MiddleNote, Role: engine.Signal, Caption: "Middle note",
			Meaning: "A reedy note in the tune. Answer it with a cross, one bar later.",
			Sign:    engine.SignDiamond, Color: cue.Charged,
			Sound: engine.Sound{
				{Wave: engine.Square, Hz: tuning, Gain: 0.14, Hold: 110, Decay: 130},
				{Wave: engine.Triangle, Hz: tuning, Gain: 0.2, Hold: 60, Decay: 200},
			},
		},
		{
			Cue: LowNote, Role: engine.Signal, Caption: "Low note",
			Meaning: "A low growl in the tune. Answer it with a hook, one bar later.",
			Sign:    engine.SignDown, Color: cue.Warning,
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: tuning / 2, Gain: 0.24, Hold: 130, Decay: 130},
				{Wave: engine.Sawtooth, Hz: tuning / 2 * 1.01, Gain: 0.18, Hold: 130, Decay: 130},
			},
		},
		backing(kick, "Kick drum", engine.Voice{Hz: 150, ToHz: 42, Gain: 0.55, Hold: 15, Decay: 170}),
		backing(snare, "Snare drum",
			engine.Voice{Wave: engine.Noise, Hz: 2800, Gain: 0.28, Decay: 170},
			engine.Voice{Wave: engine.Triangle, Hz: 210, ToHz: 150, Gain: 0.22, Decay: 90}),
		backing(hat, "Hi-hat", engine.Voice{Wave: engine.Noise, Hz: 8000, Gain: 0.1, Decay: 45}),
		backing(bass, "Bass", engine.Voice{Wave: engine.Triangle, Hz: tuning / 4, Gain: 0.36, Hold: 110, Decay: 130}),
		backing(stab, "Chord",
			engine.Voice{Wave: engine.Sawtooth, Hz: tuning, Gain: 0.06, Hold: 50, Decay: 300},
			engine.Voice{Wave: engine.Sawtooth, Hz: tuning * 1.5, Gain: 0.05, Hold: 50, Decay: 300},
			engine.Voice{Wave: engine.Triangle, Hz: tuning * 2.006, Gain: 0.08, Hold: 50, Decay: 380}),
	}
}

func backing(instrument engine.Cue, name string, voices ...engine.Voice) engine.CueSpec {
	return engine.CueSpec{
		Cue: instrument, Role: engine.Music, Caption: name, Sound: voices,
		Meaning: "Part of the band. It needs no answer.",
	}
}
