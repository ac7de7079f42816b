package engine

import "strconv"

const inspectorColor Color = 0x6bff95

// inspector shows a run's workings and can hold it still. It is off by default.
type inspector struct {
	on     bool
	frozen bool
	owed   Millis // of single steps, while frozen
	notes  []byte // gathered while a frame is drawn, and shown in the next

	began, took float64 // this frame's start and the last one's length, in ms
	gap         float64 // between the last two frames, in ms
}

// SetInspecting turns the inspector on or off. A run that is played on
// under it is marked as Inspected, and sets no record.
func (s *Session) SetInspecting(on bool) {
	s.inspector = inspector{on: on}
}

// SetFrozen holds play still under the inspector, or lets it go on.
func (s *Session) SetFrozen(frozen bool) {
	s.inspector.frozen, s.inspector.owed = frozen && s.inspector.on, 0
}

// Nudge moves frozen play on by this much. Presses made since it froze are
// seen by the first tick.
func (s *Session) Nudge(span Millis) {
	if s.frozen() {
		s.inspector.owed += span
	}
}

func (s *Session) frozen() bool { return s.inspector.frozen && s.state == Playing }

// mayTick reports whether a tick that the clock owes is to be run.
func (s *Session) mayTick() bool {
	if s.inspector.on && s.state == Playing {
		s.run.result.Inspected = true
	}
	if !s.frozen() {
		return true
	}
	s.stopwatch.interrupted = s.run.now
	if s.inspector.owed <= 0 {
		return false
	}
	s.inspector.owed -= Tick
	s.effects.advance(Tick.Seconds(), s.holding())
	return true
}

// beginInspection and endInspection go round a frame's work.
func (s *Session) beginInspection(delta float64) {
	if in := &s.inspector; in.on {
		in.began, in.gap = s.platform.Now(), delta*1000
	}
}

func (s *Session) endInspection() {
	if in := &s.inspector; in.on {
		in.took = s.platform.Now() - in.began
	}
}

// writeInspection shows the last frame's notes, and begins this one's.
func (s *Session) writeInspection() {
	in := &s.inspector
	if !in.on {
		return
	}
	s.platform.Inspect(string(in.notes))
	in.notes = in.notes[:0]
	milliseconds := func(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) + " ms" }
	s.canvas.Note("frame", milliseconds(in.took)+" of work in "+milliseconds(in.gap))
	s.canvas.Note("game time", s.run.now.String())
	s.canvas.Note("seed", strconv.FormatUint(s.run.result.Seed, 10))
}

// Inspecting reports whether the inspector is on, so that a game should draw
// its workings and Note them.
func (c *Canvas) Inspecting() bool { return c.inspector.on }

// Note adds a line to the inspector's panel, if the inspector is on.
func (c *Canvas) Note(label, value string) {
	if c.inspector.on {
		c.inspector.notes = append(c.inspector.notes, label+": "+value+"\n"...)
	}
}

// Measure draws a labelled span along y, if the inspector is on.
func (c *Canvas) Measure(label string, fromX, toX, y float64) {
	if c.inspector.on {
		c.Line(fromX, y, toX, y, inspectorColor, 2)
		c.Line(toX, y-7, toX, y+7, inspectorColor, 2)
		c.Text(label, (fromX+toX)/2, y-9, TextStyle{Size: 13, Color: inspectorColor, Outline: true})
	}
}
