package sequence

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	answerPoints = 10
	speedPoints  = 60 // for each answer of a turn, if it took no time at all
	mendAnswers  = 5  // right answers that earn a mistake back, on Medium
	highestRise  = 7  // semitones, of the sound of a right answer
)

// open reports whether an answer would be judged now. Someone who knows that
// the last call has been made need not wait for the signal.
func (d *drill) open() bool {
	if d.part != calling {
		return d.part == answering
	}
	return d.called == len(d.turn.Cards) || d.rules.Style == Chase && d.called > d.answered
}

// guessing reports whether the card that is due was called too lately for a
// press to be an answer to it.
func (d *drill) guessing() bool {
	return d.open() && d.slot(d.answered) == d.called-1 && d.rules.Style == Chase &&
		d.run.Time(d.run.Now()-d.calledAt).Guess
}

// slot returns which card the nth answer is for. It is its own inverse.
func (d *drill) slot(n int) int {
	if d.turn.Backwards {
		return len(d.turn.Cards) - 1 - n
	}
	return n
}

func (d *drill) due() Move { return d.turn.Cards[d.slot(d.answered)] }

// takePresses judges the keys that went down within one tick. The one that is
// due counts first, unless there are more of them than answers to give: then
// one must be wrong, and pressing every key at once is no answer.
func (d *drill) takePresses(in *engine.Input) {
	var due engine.Action
	if d.open() && in.Pressed(d.due().Answer()) {
		due = d.due().Answer()
	}
	pressed := 0
	for _, action := range d.actions[:d.turn.Taught] {
		if in.Pressed(action) {
			pressed++
		}
	}
	surplus := pressed > d.turn.Answers-d.answered
	if due != engine.NoAction && !surplus {
		d.press(due)
	}
	for _, action := range d.actions {
		if action != due && in.Pressed(action) {
			d.press(action)
		}
	}
}

func (d *drill) press(action engine.Action) {
	if d.part == ending {
		return
	}
	if !slices.Contains(d.actions[:d.turn.Taught], action) {
		d.run.Emit(engine.Event{Cue: cueNotYet, Caption: "Not in play yet"})
		return
	}
	d.you.act(action, snapping)
	if d.rules.Pads {
		d.caller.catch(d.you.Punch)
	}
	switch {
	case d.guessing():
		d.run.Emit(engine.Event{Cue: cueNotYet})
	case d.open() && action == d.due().Answer():
		d.hit()
	case d.open():
		d.miss(Wrong, d.diagnose(action))
	case d.part == calling:
		d.run.Emit(engine.Event{Cue: cueNotYet})
	default:
		d.run.Emit(engine.Event{Cue: cue.Swing})
	}
}

// at places a cue where the due move lands, with its callout over the cards.
func (d *drill) at(name engine.Cue) engine.Event {
	event := engine.Event{Cue: name, At: d.rules.High, CalloutAt: d.rules.Row.Centre}
	event.CalloutAt.Y -= hintLift
	if moves[d.due()].low {
		event.At = d.rules.Low
	}
	return event
}

func (d *drill) hit() {
	right, clean := d.at(cueRight), d.at(cueClean)
	right.Pitch = min(d.answered, highestRise)
	d.run.Emit(right)
	d.run.Attempt(true)
	d.verdict = verdict{"right", d.due(), engine.CallingLine()}
	d.tally.pace.Measure(d.run.Time(d.run.Now() - max(d.calledAt, d.hitAt)))
	d.pay()
	if d.rules.Style == Chase && d.answered == d.called-1 {
		d.run.Reaction(d.run.Now() - d.calledAt)
	}
	d.caller.meet(d.due(), d.rules.Pads)
	d.mend()
	d.answered++
	d.hitAt = d.run.Now()

	if d.part == answering {
		d.left = max(d.left, grace)
	} else if d.called == len(d.turn.Cards) {
		d.startClock()
	}
	if d.answered < d.turn.Answers {
		return
	}

	d.cleared, d.paid = d.cleared+1, 0
	d.tally.clean.Note(true)
	if d.left < d.turn.Time/2 {
		d.frame.Faults.Note(unhurried, review.Points)
	}
	d.run.AddScore(speedPoints * d.turn.Answers * int(d.left) / int(d.turn.Time))
	rest := engine.Divide(trailRest, d.run.Difficulty.Speed)
	if d.rules.Style != Trail {
		d.run.Emit(clean)
		rest = restTime
	}
	if d.cleared == d.script.Goal {
		d.end()
	} else {
		d.rest(rest)
	}
}

// pay scores a right answer. A second try scores only past the point that the
// first one reached, or failing on purpose would be worth points without end.
func (d *drill) pay() {
	points := 0
	if d.answered == d.paid {
		points, d.paid = answerPoints, d.paid+1
	}
	d.run.AddCombo(points)
}

func (d *drill) answersToMend() int { return engine.Divide(mendAnswers, d.run.Difficulty.TimingWindow) }

// mend counts a right answer towards earning back a spent mistake.
func (d *drill) mend() {
	if d.frame.Lives == d.frame.MostLives {
		return
	}
	if d.mending++; d.mending == d.answersToMend() {
		d.mending = 0
		beside := engine.Point{X: underHUD.X + 150, Y: underHUD.Y}
		d.frame.Mend(engine.Event{Cue: cue.Mended, At: underHUD, Callout: "EARNED BACK", CalloutAt: beside})
	}
}

func (d *drill) miss(why engine.Cue, fault review.Fault) {
	d.run.Emit(d.at(why))
	d.run.Attempt(false)
	d.verdict = verdict{fault.Name, d.due(), engine.CallingLine()}
	d.tally.clean.Note(false)
	d.frame.LoseLife(fault)
	d.missed = true
	if !d.rules.Pads {
		d.caller.act(moves[d.due()].shown, snapping)
	}
	d.you.stumble(why == Wrong)
	d.rest(mistakeRest)

	switch {
	case d.frame.Lives < 0:
		d.you.Fall()
		d.end()
	case d.frame.Lives == 0:
		d.run.Emit(engine.Event{Cue: cue.Heartbeat, In: mistakeRest / 2, Caption: "No mistakes left"})
	}
}
