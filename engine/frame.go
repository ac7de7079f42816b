package engine

// Frame runs one frame. The timestamp is requestAnimationFrame's, in
// milliseconds. The numbered steps always happen in this order.
func (s *Session) Frame(timestamp float64) {
	if s.faults.fatal {
		return
	}
	defer s.Recover()

	// 1. Ask for the next frame first, so that nothing below can end the loop.
	s.platform.RequestFrame()
	s.faults.countFrame()

	// 2. Take the delta: never negative, and at most 50 ms.
	delta := s.clock.advance(timestamp)
	s.stateAge += delta
	s.stopwatch.noteGap(s.clock.gap, s.run.now)
	inspector := &s.Inspector
	if inspector.on {
		inspector.began = s.platform.Now()
	}

	// 3. Answer the keys that belong to the engine.
	s.answerGlobalKeys()

	if inspector.catchingUp() { // the last picture stays up meanwhile
		s.clock.reset()
		s.platform.Inspect("")
		return
	}

	// 4. Advance particles and shake. The combo decays tick by tick, below.
	if s.state != Paused && !s.frozen() {
		s.Stage.effects.advance(delta*s.replay.pace(), s.holding())
	}

	// 5 and 6. Update the game and check for its end, in fixed ticks.
	s.Controls.keepWithinFrame()
	for s.clock.nextTick() {
		s.tick()
	}
	s.presenter.present(s.run, s.state, s.frozen())
	s.stopwatch.noteFrame(s.run.now, s.clock.now)

	// 7. Write what has changed in the HUD and the captions.
	if !s.replay.showing {
		s.presenter.collect(s.game)
	}
	s.presenter.write(s.run, s.state, delta, s.holding() || s.frozen())

	// 8 to 12. Draw.
	s.Stage.viewer.Inspecting, s.Stage.camera.cutting = inspector.on, inspector.frozen
	s.Stage.draw(s.game, s.holding())

	// 13. Forget the input that a tick has seen. The rest waits for its tick.
	s.Controls.forgetSeen()

	if inspector.on {
		inspector.write(delta)
	}
	if !s.drew {
		s.drew = true
		s.platform.FirstFrame()
	}
}

// tick spends 2 ms. Game time is frozen in every state but Playing.
func (s *Session) tick() {
	run := s.run
	run.result.Inspected = run.result.Inspected || s.Inspector.on && s.state == Playing
	if s.frozen() {
		s.stopwatch.interrupted = run.now
		if !s.Inspector.allowsTick() {
			return
		}
		s.Stage.effects.advance(Tick.Seconds(), s.holding())
	}

	run.input, s.stopwatch.pressedAt = s.Controls.read()
	if s.Inspector.on && s.state == Playing && run.input.pressesAnything() {
		s.Inspector.TakeOver()
	}
	if s.holding() {
		s.stopwatch.interrupted = run.now
	}
	switch {
	case s.state == Countdown:
		if s.countdown.tick(s.clock.tickLength, run, s.platform.Countdown) {
			s.enter(Playing)
		}
	case s.replay.showing:
		if !s.replay.tick(run) {
			s.showReplay(false)
		}
	case s.state == Playing && (!s.holding() || run.hold.answeredBy(&run.input)):
		run.tick(s.game)
		if !s.frozen() { // so that a run's last tick can be looked at
			s.checkEnd()
		}
	}
}

// frozen reports whether the inspector is holding play still.
func (s *Session) frozen() bool { return s.Inspector.frozen && s.state == Playing }

// holding reports whether waiting mode has stopped the game for an answer.
func (s *Session) holding() bool {
	return s.run.hold.on && s.assists.Waiting && s.run.result.Outcome == Unfinished && !s.run.inThePast()
}

func (s *Session) answerGlobalKeys() {
	presses := s.Controls.globals
	s.Controls.globals = presses[:0]
	for _, press := range presses {
		switch action := press.action; action {
		case Start:
			goneOn := s.state.Over() && s.mayStart() && s.platform.GoOn()
			if !goneOn && s.state != Paused && s.Start() {
				s.clock.startAt(press.stamp)
			}
		case Pause:
			switch {
			case s.state.Over():
				s.ToggleReplay()
			case s.pausedByUser:
				s.Resume()
			default:
				s.Pause()
			}
		case StatusYou, StatusThem, StatusScore, StatusClock:
			s.presenter.say(s.presenter.hud.describe(Group(action - StatusYou)))
		case Repeat:
			s.platform.Repeat()
		}
	}
	if !s.state.Live() {
		s.Controls.ReleaseAll() // game keys heard in case these began play
	}
}
