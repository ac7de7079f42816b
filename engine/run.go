package engine

const (
	// Every comboStep successes in a row raise the multiplier by one.
	comboStep         = 3
	highestMultiplier = 8
	// Anything faster than this was a guess, not a reaction.
	quickestReaction Millis = 60
)

// Run is a game's link to the engine for the length of one run.
type Run struct {
	Difficulty Difficulty
	Rand       *Rand // the rules' stream; effects have their own

	assists     *Assists
	result      Result
	now         Millis
	combo       int
	comboLeft   Millis
	comboWindow Millis
	awaiting    bool
	events      []Event
	replay      Replay
	replaying   bool // within the replay's Step
}

func newRun(def Definition, level Level, seed uint64, assists *Assists) *Run {
	return &Run{
		Difficulty:  level.Difficulty(),
		Rand:        NewRand(seed),
		assists:     assists,
		result:      Result{Level: level, Seed: seed},
		comboWindow: def.ComboWindow,
		events:      make([]Event, 0, 64),
	}
}

// Now returns the game time since the run began.
func (r *Run) Now() Millis { return r.now }

// Emit adds an event to the stream that sound, captions, speech and effects
// all read.
func (r *Run) Emit(event Event) {
	event.due, event.replayed = r.now+event.In, r.replaying
	r.events = append(r.events, event)
	// In order of time, so that where the frames fall cannot reorder them.
	for i := len(r.events) - 1; i > 0 && r.events[i-1].due > event.due; i-- {
		r.events[i-1], r.events[i] = event, r.events[i-1]
	}
}

// Say emits an event that is only speech. It is for breaks and questions:
// anything that needs a quick answer must be a cue.
func (r *Run) Say(text string) { r.Emit(Event{Say: text}) }

// Score returns the score so far.
func (r *Run) Score() int { return r.result.Score }

// AddScore adds points, scaled by the difficulty, and returns what it added.
// The score does not go below zero.
func (r *Run) AddScore(points int) int {
	points = max(Scale(points, r.Difficulty.ScoreMultiplier), -r.result.Score)
	r.result.Score += points
	return points
}

// Combo returns the number of successes in a row.
func (r *Run) Combo() int { return r.combo }

// AddCombo extends the combo, scores points times the combo's multiplier, and
// returns what it added.
func (r *Run) AddCombo(points int) int {
	multiplier := min(1+r.combo/comboStep, highestMultiplier)
	r.combo++
	r.comboLeft = r.comboWindow
	r.result.LongestCombo = max(r.result.LongestCombo, r.combo)
	return r.AddScore(points * multiplier)
}

// KeepCombo restarts the combo's window, so that a break in play spares it.
func (r *Run) KeepCombo() { r.comboLeft = r.comboWindow }

// BreakCombo ends the combo.
func (r *Run) BreakCombo() { r.combo, r.comboLeft = 0, 0 }

func (r *Run) decayCombo() {
	if r.comboLeft.CountDown() {
		r.combo = 0
	}
}

// Attempt counts one try towards the run's accuracy.
func (r *Run) Attempt(succeeded bool) {
	r.result.Attempts++
	if succeeded {
		r.result.Successes++
	}
}

// Reaction reports how long the player took to answer something.
func (r *Run) Reaction(took Millis) {
	fastest := r.result.FastestReaction
	if took >= quickestReaction && (fastest == 0 || took < fastest) {
		r.result.FastestReaction = took
	}
}

// ReachRound reports the round, wave or rung the player has got to.
func (r *Run) ReachRound(round int) {
	r.result.FurthestRound = max(r.result.FurthestRound, round)
}

// AwaitAnswer marks the moment at which the player should act. In waiting
// mode the game holds there until the next press, which the next Update sees.
// Otherwise it does nothing.
func (r *Run) AwaitAnswer() {
	if r.assists.Waiting && !r.awaiting {
		r.awaiting = true
		r.Emit(Event{Cue: cueWaiting})
	}
}

// AudioDelay returns how late the player hears things. Add it to a warning.
// Sounds scheduled with [Event.In] are corrected without the game's help.
func (r *Run) AudioDelay() Millis { return Scale(r.assists.AudioDelay, r.assists.speed()) }

// ByEar reports whether someone is playing with the guide cues on.
func (r *Run) ByEar() bool { return r.assists.GuideCues }

// Win ends the run in victory, with a sentence for the result screen.
func (r *Run) Win(summary string) { r.end(Won, summary) }

// Lose ends the run in defeat, with a sentence for the result screen.
func (r *Run) Lose(summary string) { r.end(Lost, summary) }

func (r *Run) end(outcome Outcome, summary string) {
	if r.result.Outcome == Unfinished {
		r.result.Outcome, r.result.Summary = outcome, summary
	}
}
