// Package music holds the arcade's tracks, and the instruments that play them.
// A track is a tune in one-bar phrases, over a band that loops.
package music

import "github.com/boxingarcade/boxingarcade/engine"

// StepsPerBar is how finely a bar of four beats is divided.
const StepsPerBar = 8

// Track is one piece. Its patterns have a character for each step of a bar,
// and a dot is a rest.
type Track struct {
	Title string
	Style string        // in a few words
	Step  engine.Millis // at the written tempo

	key     int      // in semitones above A
	scale   [9]int   // the pitch of each digit of a phrase, above the key
	chords  []int    // the root of each bar in turn, above the key
	phrases []string // digits: 0 to 2 are Low, 3 to 5 Middle and 6 to 8 High
	kick    string
	snare   string
	hat     string
	stab    string
	bass    string // digits, in semitones above the root; 8 is the octave
}

// Register is the part of the tune's range that a note lies in. Each has its
// own instrument, so that they are easy to tell apart.
type Register int

// The registers.
const (
	High Register = iota
	Middle
	Low
)

// Note is one note of a tune.
type Note struct {
	Register Register
	Pitch    int // in semitones above the A of 220 Hz
}

// Event returns the note played on its register's instrument.
func (n Note) Event() engine.Event {
	const spread = 40
	return engine.Event{
		Cue:   [...]engine.Cue{HighNote, MiddleNote, LowNote}[n.Register],
		Pitch: n.Pitch,
		Pan:   spread * engine.Percent(n.Register-Middle),
	}
}

// Phrases returns how many phrases the tune has.
func (t *Track) Phrases() int { return len(t.phrases) }

// Tune returns the note on one step of a phrase, and whether there is one.
func (t *Track) Tune(phrase, step int) (Note, bool) {
	symbol := t.phrases[phrase][step]
	if symbol == '.' {
		return Note{}, false
	}
	degree := int(symbol - '0')
	return Note{Register: Low - Register(degree/3), Pitch: t.key + t.scale[degree]}, true
}

// Band emits the backing for one step of a bar, due a span from now. The snare
// and the chords come in only when it is full.
func (t *Track) Band(run *engine.Run, in engine.Millis, bar, step int, full bool) {
	root := t.key + t.chords[bar%len(t.chords)]
	play := func(pattern string, cue engine.Cue, pitch int) {
		if pattern[step] != '.' {
			run.Emit(engine.Event{Cue: cue, Pitch: pitch, In: in})
		}
	}
	interval := int(t.bass[step]) - '0'
	if interval == 8 {
		interval = 12
	}
	play(t.bass, bass, root+interval)
	play(t.kick, kick, 0)
	play(t.hat, hat, 0)
	if full {
		play(t.snare, snare, 0)
		play(t.stab, stab, root)
	}
}
