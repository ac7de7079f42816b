package engine

import "strconv"

// Inspector shows a run's workings and can hold it still. It is off by default.
// A run that is played on under it is marked as Inspected, and sets no record.
type Inspector struct {
	on     bool
	frozen bool
	owed   Millis // of single steps, while frozen

	began, took float64 // this frame's start and the last one's length, in ms
}

// Switch turns the inspector on or off.
func (in *Inspector) Switch(on bool) { *in = Inspector{on: on} }

// Freeze holds play still, or lets it go on.
func (in *Inspector) Freeze(frozen bool) { in.frozen, in.owed = frozen && in.on, 0 }

// Advance moves frozen play on by this much. Presses made since it froze are
// seen by the first tick.
func (in *Inspector) Advance(span Millis) {
	if in.frozen {
		in.owed += span
	}
}

// allowsTick reports whether a tick of frozen play has been asked for.
func (in *Inspector) allowsTick() bool {
	allowed := in.owed > 0
	in.owed = max(in.owed-Tick, 0)
	return allowed
}

// write shows the last frame's notes, and begins this one's.
func (in *Inspector) write(platform *Platform, notes *marks, run *Run, delta float64) {
	platform.Inspect(string(notes.notes))
	notes.notes = notes.notes[:0]
	milliseconds := func(n float64) string { return strconv.FormatFloat(n, 'f', 1, 64) + " ms" }
	notes.note("frame", milliseconds(in.took)+" of work in "+milliseconds(delta*1000))
	notes.note("game time", run.now.String())
	notes.note("seed", strconv.FormatUint(run.result.Seed, 10))
}
