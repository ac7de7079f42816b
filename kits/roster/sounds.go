package roster

import (
	"math"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const (
	sine     = engine.Sine
	triangle = engine.Triangle
	square   = engine.Square
	saw      = engine.Sawtooth
	hiss     = engine.Noise

	rest = math.MinInt // in a tune
)

// voice is a short shout. All of them lie between the pitches of the high
// threat and the low one, so that none can be taken for either.
type voice struct {
	wave      engine.Wave
	hz        float64
	bend      float64 // the pitch at the end of a syllable, as a multiple of hz
	syllables int
}

// tune is a signature of about a second.
type tune struct {
	wave  engine.Wave
	hz    float64
	beat  engine.Millis
	notes []int // in semitones above hz
}

// Voice names the shout that goes with a person's tell.
func Voice(person art.Person) engine.Cue { return engine.Cue("voice-" + strconv.Itoa(int(person))) }

// Tune names the music of a person's entrance.
func Tune(person art.Person) engine.Cue { return engine.Cue("tune-" + strconv.Itoa(int(person))) }

// Cues returns a person's Voice and Tune, or nothing if they have no character.
func Cues(person art.Person) []engine.CueSpec {
	character, has := Of(person)
	if !has {
		return nil
	}
	name := person.Name()
	return []engine.CueSpec{
		{
			Cue: Tune(person), Role: engine.Music, Caption: name + "'s tune", Cheer: 50,
			Meaning: "Played when " + name + " takes the stage.", Sound: character.tune.sound(),
		},
		{
			Cue: Voice(person), Role: engine.Music, Caption: name + "'s voice",
			Meaning: "A shout, just after the sound that gives the height of the punch.", Sound: character.voice.sound(),
		},
	}
}

// level evens out the waves, of which the buzzy ones sound much louder.
func level(wave engine.Wave) float64 {
	if wave == square || wave == saw {
		return 0.13
	}
	return 0.3
}

func (v voice) sound() engine.Sound {
	const length engine.Millis = 210
	var sound engine.Sound
	each := length / engine.Millis(v.syllables)
	for start := engine.Millis(0); start < length; start += each {
		sound = append(sound, engine.Voice{
			Wave: v.wave, Hz: v.hz, ToHz: v.hz * v.bend, Gain: 1.4 * level(v.wave),
			Start: start, Attack: each / 6, Hold: each / 3, Decay: each / 2,
		})
	}
	return sound
}

// sound plays the notes, the last one held, over a drum on every other beat.
func (t tune) sound() engine.Sound {
	var sound engine.Sound
	for i, note := range t.notes {
		start := t.beat * engine.Millis(i)
		if i%2 == 0 {
			sound = append(sound, engine.Voice{Hz: 140, ToHz: 50, Gain: 0.35, Start: start, Decay: 110})
		}
		if note == rest {
			continue
		}
		played := engine.Voice{
			Wave: t.wave, Hz: t.hz * math.Exp2(float64(note)/12), Gain: level(t.wave),
			Start: start, Hold: t.beat / 2, Decay: t.beat,
		}
		if i == len(t.notes)-1 {
			played.Hold, played.Decay = 220, 420
		}
		sound = append(sound, played)
	}
	return sound
}
