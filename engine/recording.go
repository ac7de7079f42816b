package engine

import "slices"

// Recording is a run as a value. Played back in the same release, it gives the
// same run, to any tick. It is for tests, the inspector and practice, and is
// never stored or sent.
type Recording struct {
	Game   string
	Seed   uint64
	Level  Level
	Chosen []int    // for each of the game's Options
	From   Bookmark // that it was resumed from, if any
	Length Millis

	// Each holds from the tick that ends at its time. The first Settings are
	// those that the run was dealt with.
	Inputs   []Timed[Input]
	Settings []Timed[Assists]

	// What the rules were told of the wall clock, in the order that they asked.
	Pauses    []Millis
	Responses []Response
}

// Timed is a value, and the game time at which it took effect.
type Timed[T comparable] struct {
	At    Millis
	Value T
}

func newRecording(game string, seed uint64, level Level, chosen []int, assists Assists) Recording {
	const room = 2048 // inputs, so that most runs never allocate for them
	return Recording{
		Game: game, Seed: seed, Level: level, Chosen: chosen,
		Inputs: make([]Timed[Input], 1, room), Settings: []Timed[Assists]{{Value: assists}},
	}
}

// appendChange adds a value to a list that is never empty, unless it is the latest.
func appendChange[T comparable](list []Timed[T], at Millis, value T) []Timed[T] {
	if list[len(list)-1].Value == value {
		return list
	}
	return append(list, Timed[T]{at, value})
}

// dropSpent leaves at the head of a list the value that holds at a time.
func dropSpent[T comparable](list []Timed[T], at Millis) []Timed[T] {
	for len(list) > 1 && list[1].At <= at {
		list = list[1:]
	}
	return list
}

// Recording returns the current run, so far.
func (s *Session) Recording() Recording {
	kept := s.run.recording
	kept.Inputs, kept.Settings = slices.Clip(kept.Inputs), slices.Clip(kept.Settings)
	kept.Pauses, kept.Responses = slices.Clip(kept.Pauses), slices.Clip(kept.Responses)
	return kept
}

// PlayBack is [Session.Start] for a recorded run of this game, which it joins
// at a game time. The player takes over where the recording ends: shorten its
// Length to take over sooner. Such a run sets no record.
func (s *Session) PlayBack(recording Recording, from Millis) bool {
	if recording.Game != s.def.Name || len(recording.Chosen) != len(s.chosen) || !s.mayStart() {
		return false
	}
	s.join(recording, from)
	s.beginCountdown()
	return true
}

// join deals a recorded run, and plays it unseen up to a game time.
func (s *Session) join(recording Recording, from Millis) {
	s.report()
	s.deal(recording.Seed, recording.Level, recording.Chosen, &recording, false)
	for run := s.run; run.now < min(from, recording.Length); {
		run.tick(s.game)
		run.forgetDue()
	}
	s.pausedByUser = false
}

// inThePast reports whether the next tick is one that a recording has.
func (r *Run) inThePast() bool { return r.playback != nil && r.now < r.playback.Length }

// record notes the tick that is about to run, or takes it from the playback.
func (r *Run) record() {
	if p := r.playback; p != nil && r.now > p.Length {
		r.playback = nil
	} else if p != nil {
		p.Inputs, p.Settings = dropSpent(p.Inputs, r.now), dropSpent(p.Settings, r.now)
		r.input = p.Inputs[0].Value
		for ; len(p.Pauses) > 0 && p.Pauses[0] < r.now; p.Pauses = p.Pauses[1:] {
			r.recording.Pauses = append(r.recording.Pauses, p.Pauses[0])
		}
	}
	kept := &r.recording
	kept.Length = r.now
	kept.Inputs = appendChange(kept.Inputs, r.now, r.input)
	kept.Settings = appendChange(kept.Settings, r.now, *r.assists())
}

// recorded returns a measurement, or in a playback the one that was made at the time.
func (r *Run) recorded(response Response) Response {
	if p := r.playback; p != nil && len(p.Responses) > 0 {
		response, p.Responses = p.Responses[0], p.Responses[1:]
	}
	r.recording.Responses = append(r.recording.Responses, response)
	return response
}

// notePause records a pause. One made while watching a playback is no part of the run.
func (r *Run) notePause() {
	if r.stopwatch.interrupted = r.now; r.playback == nil {
		r.recording.Pauses = append(r.recording.Pauses, r.now)
	}
}

// PausedSince reports whether the run has been paused at or after a game time.
func (r *Run) PausedSince(then Millis) bool {
	pauses := r.recording.Pauses
	return len(pauses) > 0 && pauses[len(pauses)-1] >= then
}
