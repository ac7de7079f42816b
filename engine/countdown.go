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

// newCountdown returns one whose fourth beat is the game's next, if it keeps time.
func newCountdown(r *Run) countdown {
	if r.tempo.gap <= 0 {
		return countdown{beat: usualBeat, length: countdownBeats * usualBeat}
	}
	beat := micros(r.RealTime(r.tempo.gap)) * 1000
	for beat < shortestBeat {
		beat *= 2
	}
	for beat > longestBeat {
		beat /= 2
	}
	ahead := (micros(r.RealTime(r.tempo.on-r.now))*1000%beat + beat) % beat
	// The countdown's beeps are heard late, and the game's beat is not.
	late := r.assists().soundLag()
	return countdown{beat: beat, length: countdownBeats*beat - ahead + late, goIn: r.GameTime(Millis(ahead / 1000))}
}

// tick spends some real time, and reports whether play begins. It goes by ticks,
// so that play begins on the same one at any refresh rate.
func (c *countdown) tick(length micros, run *Run, show func(number int)) bool {
	before := c.spent / c.beat
	if c.spent += length; c.spent >= c.length {
		run.Emit(Event{Cue: cueGo, In: c.goIn})
		return true
	}
	if passed := c.spent / c.beat; passed > before && passed < countdownBeats {
		c.announce(run, show)
	}
	return false
}

func (c *countdown) announce(run *Run, show func(number int)) {
	run.Emit(Event{Cue: cueCountdown})
	show(countdownBeats - int(c.spent/c.beat))
}
