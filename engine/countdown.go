package engine

const (
	countdownBeats        = 3
	usualBeat      micros = 700_000 // of real time, whatever the game's speed

	// A game's own beat is halved or doubled to lie between these.
	shortestBeat, longestBeat micros = 400_000, 830_000
)

// countdown is the three beats before play begins or resumes.
type countdown struct {
	beat, length, spent micros
	goIn                Millis // from the start of play to the fourth beat
}

// tempo is the beat that a game has said it is keeping.
type tempo struct{ on, gap Millis }

// KeepTime says that the player is following a beat: one falls at a game time,
// and they are a gap apart. After a pause, the countdown leads back in on it.
func (r *Run) KeepTime(on, gap Millis) { r.tempo = tempo{on, gap} }

func (s *Session) beginCountdown() {
	s.clock.reset()
	s.countdown = countdown{beat: usualBeat, length: countdownBeats * usualBeat}
	if s.run.tempo.gap > 0 {
		s.countdown = s.run.countIn()
	}
	if s.enter(Countdown) {
		s.announceBeat(countdownBeats)
	}
}

// countIn returns a countdown whose fourth beat is the game's next.
func (r *Run) countIn() countdown {
	beat := micros(r.RealTime(r.tempo.gap)) * 1000
	for beat < shortestBeat {
		beat *= 2
	}
	for beat > longestBeat {
		beat /= 2
	}
	ahead := (micros(r.RealTime(r.tempo.on-r.now))*1000%beat + beat) % beat
	// The countdown's beeps are heard late, and the game's beat is not.
	late := micros(r.assists.AudioDelay) * 1000
	return countdown{beat: beat, length: countdownBeats*beat - ahead + late, goIn: r.GameTime(Millis(ahead / 1000))}
}

// tickCountdown spends one tick of the countdown, so that play begins on the
// same tick at any refresh rate.
func (s *Session) tickCountdown() {
	c := &s.countdown
	before := c.spent / c.beat
	c.spent += s.clock.tickLength
	switch passed := c.spent / c.beat; {
	case c.spent >= c.length:
		s.run.Emit(Event{Cue: cueGo, In: c.goIn})
		s.enter(Playing)
	case passed > before && passed < countdownBeats:
		s.announceBeat(countdownBeats - int(passed))
	}
}

func (s *Session) announceBeat(number int) {
	s.run.Emit(Event{Cue: cueCountdown})
	s.platform.Countdown(number)
}
