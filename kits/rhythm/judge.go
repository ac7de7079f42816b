package rhythm

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	// Either side of a note, before the difficulty's share.
	perfectWindow engine.Millis = 36
	goodWindow    engine.Millis = 100
	// A press that meets no note leaves the player flailing for this long.
	// Further presses cost nothing and land nothing, but they prolong it: a
	// fumble is charged once, and mashing hits nothing.
	flailTime engine.Millis = 160
	// A press further than this from any note is only warming up.
	nearby engine.Millis = 450
	// A note is kept this long after its time, for the picture.
	afterlife = engine.Second

	earlyPitch = 9 // semitones above the sound of a late press
)

// Note is one moment at which to press.
type Note struct {
	At     engine.Millis
	Action engine.Action
	Pitch  int        // of the Contact cue, in semitones
	Demo   bool       // shown or counted for the player, and not judged
	Sound  engine.Cue // sounded on its beat, whether or not it is hit
	Label  string     // lettered over it in a lane
	// Fault, if set, is blamed when it is left out or given the wrong move.
	Fault review.Fault

	window engine.Percent // of the usual timing windows; zero means 100
	sweep  int            // its place in a chain of sweeps, from 1
	run    engine.Millis  // how long its sweep takes to reach it
	done   bool
	tried  bool // some press was meant for it
	grade  Grade
	offset engine.Millis // of the press that settled it; negative for early
}

func (n Note) open() bool { return !n.done && !n.Demo }

// Grade is how well a note was played.
type Grade int

// The grades, worst first.
const (
	Strayed Grade = iota // a press that met no note
	Missed
	WasGood
	WasPerfect
)

var grades = [...]struct {
	cue    engine.Cue
	points int
	form   int // out of 100
}{
	Strayed:    {cue: offBeat, form: -30},
	Missed:     {cue: Miss},
	WasGood:    {cue: good, points: 10, form: 60},
	WasPerfect: {cue: perfect, points: 20, form: 100},
}

// Verdict is the judgement of one note or one press.
type Verdict struct {
	Grade Grade
	at    engine.Millis

	// For the inspector.
	offset engine.Millis
	line   engine.SourceLine // of the rule that gave it
}

// Hit reports whether the note was played well enough to score.
func (v Verdict) Hit() bool { return v.Grade >= WasGood }

func (p *Play) window(note *Note, usual engine.Millis) engine.Millis {
	return engine.Scale(engine.Scale(usual, p.Difficulty.TimingWindow), cmp.Or(note.window, 100))
}

// leeway is how far from a note a press is still good.
func (p *Play) leeway(note *Note) engine.Millis {
	usual := goodWindow
	if left := p.rules.WarmUp - p.settled; left > 0 {
		usual += goodWindow * engine.Millis(left) / engine.Millis(p.rules.WarmUp)
	}
	return p.window(note, usual)
}

func (p *Play) press(action engine.Action) {
	if len(p.sweeps) == 0 {
		p.you.Throw(styles[action].punch, landTime)
	}
	note := p.nearest()
	if note == nil {
		return
	}
	offset := p.Now() - note.At
	inTime := engine.Abs(offset) <= p.leeway(note)
	climbing := note.sweep > 0 && !inTime && offset < -note.run/sweepSteps
	note.tried = note.tried || !climbing
	switch {
	case p.Now() < p.flailUntil, note.done && inTime:
		p.flailUntil = p.Now() + flailTime
		p.frame.Faults.Note(mashed, review.Points)
	case note.done && note.sweep > 0:
		p.flailUntil = p.Now() + flailTime
		p.noteOffBeat(offset)
	case climbing:
		p.flailUntil = p.Now() + flailTime
		p.Emit(engine.Event{Cue: offBeat, At: p.rules.Mark, Pitch: earlyPitch, Callout: "WAIT...", Caption: "Not yet"})
	case note.sweep > 0 && !inTime:
		p.noteOffBeat(offset)
		p.settle(note, Missed, "TOO SOON")
	case !inTime:
		p.stray(offset)
	case action != note.Action:
		p.frame.Faults.Note(cmp.Or(note.Fault, wrongMove), review.Combo)
		p.settle(note, Missed, "WRONG")
	case engine.Abs(offset) <= p.window(note, perfectWindow):
		p.settle(note, WasPerfect, "")
	default:
		p.settle(note, WasGood, "")
	}
}

// nearest returns the note that a press now is meant for, or nil: the first
// that can be played, or else the closest.
func (p *Play) nearest() (found *Note) {
	distance := nearby
	for i := range p.notes {
		note := &p.notes[i]
		away := engine.Abs(p.Now() - note.At)
		if note.open() && away <= max(p.leeway(note), note.run) {
			return note
		}
		if !note.Demo && away < distance {
			found, distance = note, away
		}
	}
	return found
}

// keepTime tells the engine of the beat, so that a pause ends with a count-in.
func (p *Play) keepTime() {
	if i := slices.IndexFunc(p.notes, func(n Note) bool { return n.At >= p.Now() }); i >= 0 {
		p.KeepTime(p.notes[i].At, cmp.Or(p.notes[i].run/sweepSteps, p.beat))
	}
}

// passNotes deals with the notes whose time has come, and forgets old ones.
func (p *Play) passNotes() {
	for i := range p.notes {
		note := &p.notes[i]
		switch past := p.Now() - note.At; {
		case note.done || past < 0:
		case note.Demo:
			note.done = true
			p.partner.Throw(styles[note.Action].punch, landTime)
		case past < engine.Tick:
			if p.AwaitAnswer(p.moves...) {
				p.flailUntil = 0 // an early press must not cost the right one
			}
		case past > p.leeway(note):
			p.settle(note, Missed, "")
		}
	}
	if len(p.notes) > 0 && p.Now() > p.notes[0].At+afterlife {
		p.noteForgotten(&p.notes[0])
		p.notes = slices.Delete(p.notes, 0, 1)
	}
}

// settle grades a note.
func (p *Play) settle(note *Note, grade Grade, callout string) {
	note.done, note.grade, note.offset = true, grade, p.Now()-note.At
	if note.sweep > 0 {
		p.sweeps[note.sweep-1] = *note
		p.windUp()
	}
	if grade >= WasGood {
		p.Emit(engine.Event{Cue: p.rules.Contact, Pitch: note.Pitch})
	}
	p.form.notes++
	p.settled++
	p.noteSettled(note)
	p.Attempt(grade >= WasGood)
	p.judge(grade, note.offset, callout)
	p.latest.line = engine.CallingLine()
}

func (p *Play) stray(offset engine.Millis) {
	callout := "LATE"
	if offset < 0 {
		callout = "EARLY"
	}
	p.flailUntil = p.Now() + flailTime
	p.noteOffBeat(offset)
	p.Attempt(false)
	p.judge(Strayed, offset, callout)
	p.latest.line = engine.CallingLine()
}

func (p *Play) judge(grade Grade, offset engine.Millis, callout string) {
	p.latest = Verdict{Grade: grade, at: p.Now(), offset: offset}
	p.form.earned += grades[grade].form
	if p.latest.Hit() {
		p.AddCombo(grades[grade].points)
	} else {
		p.BreakCombo()
	}

	event := engine.Event{Cue: grades[grade].cue, At: p.rules.Mark, Callout: callout}
	if offset < 0 && (grade == WasGood || grade == Strayed) {
		event.Pitch = earlyPitch
	}
	p.Emit(event)
	if p.hooks.Judged != nil {
		p.hooks.Judged(p.latest)
	}
}
