package engine

import "strconv"

// Inspector shows a run's workings, holds it still, and moves it to any tick. It
// is off by default. A run that is played on under it is marked as Inspected, and
// sets no record.
type Inspector struct {
	session *Session

	on     bool
	frozen bool
	owed   Millis // of single steps, while frozen
	stops  map[Moment]bool
	seek   seek

	began float64 // when this frame did, in ms
}

// Moment is a kind of thing that the inspector can freeze on, and go back to.
type Moment string

// Every [Run.Attempt] is one of these.
const (
	Success Moment = "success"
	Mistake Moment = "mistake"
)

// Mark tells the inspector, if it is on, that this tick is such a moment.
func (r *Run) Mark(moment Moment) {
	in := r.inspector
	if in == nil || !in.on {
		return
	}
	in.session.platform.Marked(moment, r.now)
	if in.stops[moment] && !in.seek.underWay {
		in.Freeze(true)
	}
}

// Switch turns the inspector on or off. Off, it leaves the player in control.
func (in *Inspector) Switch(on bool) {
	if in.on && !on {
		in.TakeOver()
	}
	in.on = on
	in.Freeze(false)
}

// Freeze holds play still, or lets it go on.
func (in *Inspector) Freeze(frozen bool) { in.frozen, in.owed = frozen && in.on, 0 }

// FreezeOn has play freeze after each tick that is such a moment, or no longer.
func (in *Inspector) FreezeOn(moment Moment, stop bool) { in.stops[moment] = stop }

// Advance freezes play, and moves it by this much: backwards, if negative. Going
// forward in play is heard, and its first tick sees the presses made since play
// froze. Anything else is an [Inspector.Seek].
func (in *Inspector) Advance(span Millis) {
	if span < 0 || in.seek.underWay || in.session.state != Playing {
		in.Seek(in.Position().Now + span)
		return
	}
	if in.on {
		in.frozen, in.owed = true, in.owed+span
	}
}

// allowsTick reports whether a tick of frozen play has been asked for.
func (in *Inspector) allowsTick() bool {
	allowed := in.owed > 0
	in.owed = max(in.owed-Tick, 0)
	return allowed
}

// Position is where the inspector stands in a run.
type Position struct {
	Now    Millis // or where it is going, while Moving
	Length Millis // of the recording; more than Now in the past
	Moving bool   // it has yet to arrive
	Ended  bool   // the run was won or lost on this tick
	Frozen bool
}

// Position returns where the inspector stands.
func (in *Inspector) Position() Position {
	run := in.session.run
	at := Position{
		Now: run.now + in.owed, Length: run.now, Moving: in.seek.underWay || in.owed > 0,
		Ended: run.result.Outcome != Unfinished, Frozen: in.frozen,
	}
	if in.seek.underWay {
		at.Now = in.seek.to
	}
	if run.inThePast() {
		at.Length = run.whole.Length
	}
	return at
}

// attempt is a [Run.Attempt], and the rule that made it.
type attempt struct {
	was  Moment
	at   Millis
	line SourceLine
}

// write shows the notes that this frame's picture has made, and the engine's own.
func (in *Inspector) write(delta float64) {
	s := in.session
	notes := s.Stage.canvas.Notes("Run")
	if last := s.run.attempt; last.was != "" {
		notes.Add("last attempt", "a # at #", string(last.was), last.at, last.line)
	}
	notes.Add("seed", strconv.FormatUint(s.run.result.Seed, 10))
	notes.Add("frame", "# ms of work in # ms", s.platform.Now()-in.began, delta*1000)
	s.platform.Inspect(string(s.Stage.marks.notes))
	s.Stage.marks.notes = s.Stage.marks.notes[:0]
}
