package engine

const (
	// Anything faster than this was a guess, not a reaction.
	quickestReaction Millis = 60
	// Rules count from a cue's tick, which may wait this long for its frame.
	frameAllowance Millis = 18

	// After a longer gap between frames, nobody can say when the last was shown.
	longestTimedGap micros = 125_000

	framesTimed = 2048
)

// Response is how long the player took to answer a cue.
type Response struct {
	// Real is by the wall clock, from the frame that presented the cue to the
	// press. It is the figure to show, and means nothing unless Timed.
	Real  Millis
	Timed bool // no stall, hold or pause came between, and it was no Guess

	// Took is the figure to score. It is game time, and so the same at any
	// refresh rate, unless the game ran slower than the wall clock.
	Took  Millis
	Guess bool // too quick to have been an answer
}

// stopwatch relates game time to the wall clock.
type stopwatch struct {
	frames [framesTimed]shownFrame // a ring, of frames that ran the rules
	count  int

	pressedAt micros // the stamp of this tick's press, or else its own end

	// The latest game times at which play was interrupted, and lost time to a slow frame.
	interrupted, slowed Millis
}

// shownFrame is a frame, and the game time up to which it presented the run.
type shownFrame struct {
	upTo Millis
	at   micros
}

func (w *stopwatch) reset() { w.count, w.interrupted, w.slowed = 0, -1, -1 }

// noteGap takes the real time between two frames.
func (w *stopwatch) noteGap(gap micros, now Millis) {
	if gap > longestFrame {
		w.slowed = now
	}
	if gap > longestTimedGap {
		w.interrupted = now
	}
}

func (w *stopwatch) noteFrame(upTo Millis, at micros) {
	if w.count == 0 || w.frames[(w.count-1)%framesTimed].upTo < upTo {
		w.frames[w.count%framesTimed] = shownFrame{upTo, at}
		w.count++
	}
}

// since returns the real time from the frame that presented a game time to this
// tick's press, and whether that frame is still known.
func (w *stopwatch) since(cue Millis) (_ Millis, known bool) {
	shownAt, oldest := w.pressedAt, max(w.count-framesTimed, 0)
	index := w.count
	for ; index > oldest && w.frames[(index-1)%framesTimed].upTo >= cue; index-- {
		shownAt = w.frames[(index-1)%framesTimed].at
	}
	return Millis((max(w.pressedAt-shownAt, 0) + 500) / 1000), index > oldest || oldest == 0
}

// Time measures this tick's press, as the answer to a cue of so much game time ago.
func (r *Run) Time(ago Millis) Response {
	cue := r.now - ago
	wall, known := r.stopwatch.since(cue)
	response := Response{Real: wall, Took: max(ago, wall)}
	response.Guess = response.Took < quickestReaction+frameAllowance
	response.Timed = known && cue > r.stopwatch.interrupted && !response.Guess && wall >= quickestReaction
	return r.recorded(response)
}

// Reaction is [Run.Time] for a right answer, which may be the run's fastest.
func (r *Run) Reaction(ago Millis) Response {
	response := r.Time(ago)
	if fastest := r.result.FastestReaction; response.Timed && (fastest == 0 || response.Real < fastest) {
		r.result.FastestReaction = response.Real
	}
	return response
}

// Offset measures a press that is this much game time after its moment, or
// before it if negative.
func (r *Run) Offset(late Millis) Response {
	steadySince := max(r.stopwatch.interrupted, r.stopwatch.slowed)
	return r.recorded(Response{Real: r.RealTime(late), Took: late, Timed: r.now-Abs(late)-Tick > steadySince})
}

// RealTime returns how long a span of game time lasts at the player's speed.
func (r *Run) RealTime(span Millis) Millis { return span * 100 / Millis(r.assists().speed()) }

// GameTime is the reverse of [Run.RealTime]. Use it for an allowance for the
// player's reflexes, which do not slow down with the game.
func (r *Run) GameTime(span Millis) Millis { return Scale(span, r.assists().speed()) }
