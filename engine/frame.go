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
	s.beginInspection(delta)
	defer s.endInspection()

	// 3. Answer the keys that belong to the engine.
	s.answerGlobalKeys()

	// 4. Advance particles and shake. The combo decays tick by tick, below.
	if s.state != Paused && !s.frozen() {
		s.effects.advance(delta*s.replayPace(), s.holding())
	}

	// 5 and 6. Update the game and check for its end, in fixed ticks.
	s.inbox.keepWithin(s.clock.now, s.clock.lastTickEnd())
	for s.clock.nextTick() {
		if s.mayTick() {
			s.tick()
		}
	}
	s.presentEvents()
	s.stopwatch.noteFrame(s.run.now, s.clock.now)
	s.updateCrowd()

	// 7. Write what has changed in the HUD.
	s.writeHUD()
	s.writeCaptions(delta)
	s.writeInspection()

	// 8 to 12. Draw.
	s.draw()

	// 13. Forget the input that a tick has seen. The rest waits for its tick.
	s.inbox.clearSeen()

	if !s.drew {
		s.drew = true
		s.platform.FirstFrame()
	}
}

// tick spends 2 ms. Game time is frozen in every state but Playing.
func (s *Session) tick() {
	s.stopwatch.pressedAt = s.inbox.deliver(&s.input, s.clock.tickEnd, s.assists)
	defer s.input.endTick() // even after a panic, one press is seen once

	if s.state == Countdown {
		s.tickCountdown()
		return
	}
	if s.projector.running {
		s.tickReplay()
		return
	}
	if s.state != Playing {
		return
	}
	run := s.run
	if s.holding() {
		s.stopwatch.interrupted = run.now
		if !run.hold.answeredBy(&s.input) {
			return
		}
	}
	run.hold.on = false
	run.now += Tick
	run.noteAids()
	run.decayCombo()
	s.game.Update(&s.input)
	s.checkEnd()
}

func (s *Session) draw() {
	c, view := s.canvas, s.view
	defer c.restoreAll()
	c.buttons = c.buttons[:0]

	// 8. Clear every device pixel, bars included.
	c.surface.Clear(view.width, view.height)

	// 9. One transform does the letterbox, the pixel ratio and the centring.
	c.Save()
	c.surface.SetTransform(view.scale, view.offsetX, view.offsetY)
	c.zoom = view.scale
	c.Clip(0, 0, float64(c.stage.Width), float64(c.stage.Height))

	// 10. Shake, inside the stage's edge.
	s.effects.shake(c)

	// 11. The game's layers, with signs and callouts on top.
	s.game.Draw(c)
	s.effects.labels.draw(c)
	s.drawHold(c)

	// 12. Particles, then the flash.
	s.effects.particles.draw(c)
	s.effects.drawFlash(c)
}

func (s *Session) answerGlobalKeys() {
	presses := s.globals
	s.globals = s.globals[:0]
	for _, press := range presses {
		switch action := press.action; action {
		case Start:
			if s.state != Paused && s.Start() {
				s.clock.startAt(press.at)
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
			s.platform.Say(s.hud.describe(Group(action - StatusYou)))
		case Repeat:
			s.platform.Repeat()
		}
	}
	if !s.state.Live() {
		s.ReleaseAll() // game keys heard in case these began play
	}
}

func (s *Session) writeHUD() {
	if !s.projector.running {
		s.hud.prompt = ""
		s.game.Report(&s.hud)
	}
	s.hud.Number(scoreField, s.run.Score())
	s.hud.Number(comboField, s.run.Combo())
	s.hud.flush(s.platform.WriteHUD)
}

// updateCrowd passes on the crowd's loudness, in steps of five.
func (s *Session) updateCrowd() {
	const murmur, step = 20, 5
	var level Percent
	switch {
	case !s.def.Crowd:
	case s.state.Live():
		level = murmur + Percent(s.effects.excitement*(100-murmur))
	case s.state.Over():
		level = Percent(s.effects.excitement * 100)
	}
	if level -= level % step; level != s.crowd {
		s.crowd = level
		s.platform.Crowd(level)
	}
}
