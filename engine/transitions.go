package engine

// In seconds, from the moment of a result.
const (
	resultLock  = 0.7 // stops a last punch from dismissing it
	celebration = 6
)

// Settled reports whether frames would change nothing but idle motion, until
// something is pressed or set. A platform may then stop asking for them.
func (s *Session) Settled() bool {
	busy := s.state.Live() || s.replay.showing || s.presenter.crowd > 0 || len(s.Controls.globals) > 0
	return !busy && !s.Inspector.seek.underWay && (!s.state.Over() || s.stateAge > celebration)
}

// enter is the only place where the state changes.
func (s *Session) enter(next State) bool {
	if !s.state.leadsTo(next) || s.faults.fatal {
		return false
	}
	s.state, s.stateAge = next, 0
	if s.Controls.live = next.Live(); !next.Live() {
		s.Controls.ReleaseAll()
	}
	s.presenter.updateCrowd(next)
	s.platform.StateChanged(next)
	return true
}

// Ready ends loading.
func (s *Session) Ready() {
	if s.state == Loading {
		s.enter(Ready)
	}
}

// Start begins a run from Ready, from a result, or afresh from Paused. It
// reports whether it did.
func (s *Session) Start() bool {
	if s.state != Ready {
		return s.StartAfresh()
	}
	if !s.mayStart() {
		return false
	}
	s.pausedByUser = false
	s.beginCountdown()
	return true
}

// Quit goes back to Ready from Paused or from a result.
func (s *Session) Quit() {
	if s.state == Loading || !s.mayLeaveFor(Ready) {
		return
	}
	s.report()
	s.newRun()
	s.pausedByUser = false
	s.enter(Ready)
}

func (s *Session) mayStart() bool { return s.mayLeaveFor(Countdown) && !s.pausedByHost }

func (s *Session) mayLeaveFor(next State) bool {
	locked := s.state.Over() && s.stateAge < resultLock
	return s.state.leadsTo(next) && !locked && !s.faults.fatal
}

// Pause pauses for the player: by their key, or because they looked away.
func (s *Session) Pause() {
	s.pause()
	s.pausedByUser = s.state == Paused
}

// Resume lifts the player's pause. Play goes on unless the host has paused too.
func (s *Session) Resume() {
	s.pausedByUser = false
	// By ear, a countdown gives the screen reader time to finish talking.
	s.resume(s.assists.GuideCues)
}

// SetHostPause gives the word of the page that embeds the game. Lifting it
// never lifts the player's own pause.
func (s *Session) SetHostPause(paused bool) {
	s.pausedByHost = paused
	if paused {
		s.pause()
	} else {
		s.resume(true)
	}
}

func (s *Session) pause() {
	if s.state.Live() {
		s.pausedFrom = s.state
		s.run.notePause()
		s.enter(Paused)
	}
}

func (s *Session) resume(withCountdown bool) {
	if s.state != Paused || s.pausedByUser || s.pausedByHost {
		return
	}
	if withCountdown || s.pausedFrom == Countdown || s.run.tempo.gap > 0 {
		s.beginCountdown()
		return
	}
	s.clock.reset()
	s.enter(Playing)
}

func (s *Session) beginCountdown() {
	s.clock.reset()
	s.countdown = newCountdown(s.run)
	if s.enter(Countdown) {
		s.countdown.announce(s.run, s.platform.Countdown)
	}
}

// checkEnd moves to a result once the game has declared one.
func (s *Session) checkEnd() {
	next, cue := Victory, cueVictory
	switch s.run.result.Outcome {
	case Unfinished:
		return
	case Lost:
		next, cue = GameOver, cueDefeat
	}
	s.run.Emit(Event{Cue: cue})
	s.run.dropBookmark()
	s.report()
	s.enter(next)
	s.showReplay(!s.assists.NoShake) // with reduced motion, it waits to be asked for
}
