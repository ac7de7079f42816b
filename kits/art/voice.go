package art

import (
	"cmp"
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Voice is a short shout. The zero value is silence.
type Voice struct {
	Wave engine.Wave
	// Hz should lie from 240 to 900, between the pitches of the low threat and
	// the high one, so that the shout cannot be taken for either.
	Hz        float64
	Bend      float64 // the pitch at the end of a syllable, as a multiple of Hz; zero is level
	Syllables int     // up to three; zero is one
}

// Tune is a signature of about a second. One with no notes is silence.
type Tune struct {
	Wave  engine.Wave
	Hz    float64       // zero is 440
	Beat  engine.Millis // zero is 120
	Notes []int         // in semitones above Hz, or [Rest]
}

// Rest is a beat of a [Tune] that has no note.
const Rest = math.MinInt

const usualHz, usualBeat = 440, 120

// gainOf evens out the waves, of which the buzzy ones sound much louder.
func gainOf(wave engine.Wave) float64 {
	if wave == engine.Square || wave == engine.Sawtooth {
		return 0.13
	}
	return 0.3
}

func (v Voice) sound() engine.Sound {
	const length engine.Millis = 210
	var sound engine.Sound
	hz := cmp.Or(v.Hz, usualHz)
	each := length / engine.Millis(engine.Clamp(v.Syllables, 1, 3))
	for start := engine.Millis(0); start < length; start += each {
		sound = append(sound, engine.Voice{
			Wave: v.Wave, Hz: hz, ToHz: hz * cmp.Or(v.Bend, 1), Gain: 1.4 * gainOf(v.Wave),
			Start: start, Attack: each / 6, Hold: each / 3, Decay: each / 2,
		})
	}
	return sound
}

// sound plays the notes, the last one held, over a drum on every other beat.
func (t Tune) sound() engine.Sound {
	var sound engine.Sound
	hz, beat := cmp.Or(t.Hz, usualHz), cmp.Or(t.Beat, usualBeat)
	for i, note := range t.Notes {
		start := beat * engine.Millis(i)
		if i%2 == 0 {
			sound = append(sound, engine.Voice{Hz: 140, ToHz: 50, Gain: 0.35, Start: start, Decay: 110})
		}
		if note == Rest {
			continue
		}
		played := engine.Voice{
			Wave: t.Wave, Hz: hz * math.Exp2(float64(note)/12), Gain: gainOf(t.Wave),
			Start: start, Hold: beat / 2, Decay: beat,
		}
		if i == len(t.Notes)-1 {
			played.Hold, played.Decay = 220, 420
		}
		sound = append(sound, played)
	}
	return sound
}
