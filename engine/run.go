package engine

const (
	// Every comboStep successes in a row raise the multiplier by one.
	comboStep         = 3
	highestMultiplier = 8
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
	controls    []Control
	hold        hold
	tempo       tempo
	stopwatch   *stopwatch
	events      []Event
	replay      Replay
	replaying   bool // within the replay's Step
}

func newRun(def Definition, level Level, seed uint64, assists *Assists, watch *stopwatch) *Run {
	watch.reset()
	return &Run{
		Difficulty:  level.Difficulty(),
		Rand:        NewRand(seed),
		assists:     assists,
		controls:    def.Controls,
		stopwatch:   watch,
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

// SetAccuracy replaces the count of attempts, for a game that keeps its own.
func (r *Run) SetAccuracy(successes, attempts int) {
	r.result.Successes, r.result.Attempts = successes, attempts
}

// Accuracy returns the count of attempts so far, for a review to show.
func (r *Run) Accuracy() (successes, attempts int) { return r.result.Successes, r.result.Attempts }

// ReachRound reports the round, wave or rung the player has got to.
func (r *Run) ReachRound(round int) {
	r.result.FurthestRound = max(r.result.FurthestRound, round)
}

// Win ends the run in victory, with a sentence for the result screen.
func (r *Run) Win(summary string) { r.end(Won, summary) }

// Lose ends the run in defeat, with a sentence for the result screen.
func (r *Run) Lose(summary string) { r.end(Lost, summary) }

func (r *Run) end(outcome Outcome, summary string) {
	if r.result.Outcome == Unfinished {
		r.result.Outcome, r.result.Summary = outcome, summary
	}
}
