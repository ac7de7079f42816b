package engine

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

const (
	// Every comboStep successes in a row raise the multiplier by one.
	comboStep         = 3
	highestMultiplier = 8
)

// Run is a game's link to the engine for the length of one run.
type Run struct {
	Difficulty Difficulty
	Rand       *Rand // the rules' stream; effects have their own

	def    *Definition
	chosen *Assists   // by the player
	words  *text.Door // which leaves keys for the result screen to fill in
	result Result
	now    Millis
	input  Input
	events []Event

	scoreLimit int
	heldBack   int
	combo      int
	comboLeft  Millis
	hold       hold
	tempo      tempo
	stopwatch  *stopwatch
	inspector  *Inspector
	attempt    attempt // the latest

	recording Recording
	playback  *Recording // what is left of one that is being played
	whole     Recording  // all of that one
	takeOver  takeOver
	bookmarks bookmarking
	replay    Replay
	replaying bool // within the replay's Step
}

// tick runs the rules once, unless the run is resting on its last tick.
func (r *Run) tick(game Game) {
	if r.now > 0 && r.result.Outcome != Unfinished {
		return
	}
	r.now += Tick
	r.hold.on = false
	r.record()
	r.noteAids()
	if r.comboLeft.CountDown() {
		r.combo = 0
	}
	game.Update(&r.input)
}

// assists returns the settings under which the run is being played.
func (r *Run) assists() *Assists {
	if r.playback != nil {
		return &r.playback.Settings[0].Value
	}
	return r.chosen
}

func (r *Run) forgetDue() {
	r.events = slices.DeleteFunc(r.events, func(event Event) bool { return event.due <= r.now })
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
func (r *Run) Say(message string) { r.Emit(Event{Say: message}) }

// Score returns the score so far.
func (r *Run) Score() int { return r.result.Score }

// AddScore adds points, scaled by the difficulty, and returns what it added.
// The score does not go below zero.
func (r *Run) AddScore(points int) int {
	earned := r.result.Score + r.heldBack
	points = max(Scale(points, r.Difficulty.ScoreMultiplier), -earned)
	r.setScore(earned + points)
	return points
}

// LimitScore holds back whatever is earned beyond a mark, until the limit is raised.
// Zero is no limit.
func (r *Run) LimitScore(most int) {
	r.scoreLimit = most
	r.setScore(r.result.Score + r.heldBack)
}

func (r *Run) setScore(earned int) {
	r.result.Score = min(earned, cmp.Or(r.scoreLimit, earned))
	r.heldBack = earned - r.result.Score
}

// Combo returns the number of successes in a row.
func (r *Run) Combo() int { return r.combo }

// AddCombo extends the combo, scores points times the combo's multiplier, and
// returns what it added.
func (r *Run) AddCombo(points int) int {
	multiplier := min(1+r.combo/comboStep, highestMultiplier)
	r.combo++
	r.comboLeft = r.def.ComboWindow
	r.result.LongestCombo = max(r.result.LongestCombo, r.combo)
	return r.AddScore(points * multiplier)
}

// KeepCombo restarts the combo's window, so that a break in play spares it.
func (r *Run) KeepCombo() { r.comboLeft = r.def.ComboWindow }

// BreakCombo ends the combo.
func (r *Run) BreakCombo() { r.combo, r.comboLeft = 0, 0 }

// Attempt counts one try towards the run's accuracy.
func (r *Run) Attempt(succeeded bool) {
	r.result.Attempts++
	r.attempt = attempt{Mistake, r.now, CallingLine()}
	if succeeded {
		r.result.Successes++
		r.attempt.was = Success
	}
	r.Mark(r.attempt.was)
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

// SetHeadline gives a loss a word or two for the result's title, such as "Knocked out".
func (r *Run) SetHeadline(headline string) { r.result.Headline = r.words.Say(headline) }

func (r *Run) end(outcome Outcome, summary string) {
	if r.result.Outcome == Unfinished {
		r.result.Outcome, r.result.Summary = outcome, r.words.Say(summary)
	}
}
