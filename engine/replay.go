package engine

import "slices"

// Replay shows part of a finished run again, under the result screen. It is no
// state of its own, and is never stored. [Game.Draw] paints it, and the events
// that it emits are seen and heard slowed down, but not captioned.
type Replay interface {
	// Rewind goes to the beginning.
	Rewind()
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

// projector is the state of the replay's showing.
type projector struct {
	running bool
	owed    Percent // of a tick
}

// ToggleReplay skips the result's replay if it is playing, and otherwise plays
// it again.
func (s *Session) ToggleReplay() {
	if s.state.Over() && s.stateAge >= resultLock {
		s.showReplay(!s.projector.running)
	}
}

func (s *Session) showReplay(show bool) {
	if show == s.projector.running || s.run.replay == nil {
		return
	}
	s.game.Report(&s.hud) // the HUD keeps the run's last values throughout
	s.projector = projector{running: show}
	s.effects.clear()
	if show {
		s.run.replay.Rewind()
	} else {
		s.run.replay.Stop()
	}
	s.platform.Replaying(show)
}

// replayPace returns the share of real time that passes on the stage.
func (s *Session) replayPace() float64 {
	if !s.projector.running {
		return 1
	}
	return float64(s.run.replay.Pace()) / 100
}

func (s *Session) tickReplay() {
	if s.projector.owed += s.run.replay.Pace(); s.projector.owed < 100 {
		return
	}
	s.projector.owed -= 100
	s.run.replaying = true
	more := s.run.replay.Step()
	s.run.replaying = false
	if !more {
		s.showReplay(false)
	}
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
