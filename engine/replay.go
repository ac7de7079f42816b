package engine

import "slices"

// Replay shows part of a finished run again, under the result screen. It is no
// state of its own, and is never stored. [Game.Draw] paints it, and the events
// that it emits are seen and heard slowed down, but not captioned.
type Replay interface {
	// Rewind goes to the beginning. still says that the camera should not move.
	Rewind(still bool)
	// Step plays one [Tick], and reports whether there is more.
	Step() bool
	// Pace returns how fast to play just now, from 1 to 100.
	Pace() Percent
	// Stop puts back the picture on which the run ended.
	Stop()
}

// SetReplay gives the result a replay. Call it on the tick that ends the run.
func (r *Run) SetReplay(replay Replay) {
	r.replay = replay
	r.result.HasReplay = true
}

// replayer shows a run's Replay.
type replayer struct {
	Replay
	showing bool
	owed    Percent // of a tick
}

// ToggleReplay skips the result's replay if it is playing, and otherwise plays
// it again.
func (s *Session) ToggleReplay() {
	if s.state.Over() && s.stateAge >= resultLock {
		s.showReplay(!s.replay.showing)
	}
}

func (s *Session) showReplay(show bool) {
	if show == s.replay.showing || s.run.replay == nil {
		return
	}
	s.presenter.collect(s.game) // the HUD keeps the run's last values throughout
	s.replay = replayer{Replay: s.run.replay, showing: show}
	s.Stage.effects.clear()
	if show {
		s.replay.Rewind(s.assists.NoShake)
	} else {
		s.replay.Stop()
	}
	s.platform.Replaying(show)
}

// pace returns the share of real time that passes on the stage.
func (r *replayer) pace() float64 {
	if !r.showing {
		return 1
	}
	return float64(r.Pace()) / 100
}

// tick reports whether there is more to show.
func (r *replayer) tick(run *Run) bool {
	if r.owed += r.Pace(); r.owed < 100 {
		return true
	}
	r.owed -= 100
	run.replaying = true
	defer func() { run.replaying = false }()
	return r.Step()
}

// slowed returns the cue as a tape at less than half speed would play it,
// though not so low that small speakers lose it.
func (spec CueSpec) slowed() *CueSpec {
	const longer, lower = 250, 0.65
	spec.Role, spec.Sound = Effect, slices.Clone(spec.Sound)
	for i := range spec.Sound {
		voice := &spec.Sound[i]
		voice.Hz, voice.ToHz = voice.Hz*lower, voice.ToHz*lower
		for _, span := range []*Millis{&voice.Start, &voice.Attack, &voice.Hold, &voice.Decay} {
			*span = Scale(*span, longer)
		}
	}
	return &spec
}
