package sequence

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// easilyHeld is how many cards anyone can remember. A wrong answer among them
// is put down to the move, and a later one to memory.
const easilyHeld = 3

var (
	tooSlow = review.Fault{
		Name: "late answer",
		Tip:  "The clock beat you #. A guess costs no more than silence, so always answer.",
	}
	forwards = review.Fault{
		Name: "missed reversal",
		Tip:  "You answered forwards on a backwards call #. Wait for the signal, then start from the last move.",
	}
	newest = review.Fault{
		Name: "hasty answer",
		Tip:  "You threw the newest call #. Store that one, and throw the oldest that you still owe.",
	}
	skipped = review.Fault{
		Name: "skipped move",
		Tip:  "You jumped a move ahead #. Give every card its own press, even when two are alike.",
	}
	forgotten = review.Fault{
		Name: "forgotten move",
		Tip:  "You lost the thread late in a combination #. Say it to yourself in groups of three.",
	}
	unhurried = review.Fault{
		Name: "slow finish",
		Tip:  "You used over half the clock #. The time that is left turns into points.",
	}
)

// tally is what a run keeps for its review.
type tally struct {
	clean    review.Share
	pace     review.Timing
	mistaken [len(moves)]review.Fault // for a wrong answer to each move
}

func newTally(called []Move) (t tally) {
	for _, move := range called {
		name := moves[move].noun
		t.mistaken[move] = review.Fault{
			Name:   text.Fill("mistaken {$move} call", name),
			Plural: text.Fill("mistaken {$move} calls", name),
			Tip: text.Join(
				text.Fill("You mistook the {$move} call #.", name),
				move.spec().Meaning,
				text.Fill("Answer it with {$key}.", moves[move].key),
			),
		}
	}
	return t
}

// diagnose finds the likeliest reason for a wrong answer.
func (d *drill) diagnose(given engine.Action) review.Fault {
	cards := d.turn.Cards
	switch {
	case d.turn.Backwards && given == cards[d.answered].Answer():
		return forwards
	case d.rules.Style == Trail && given == cards[len(cards)-1].Answer():
		return newest
	case d.rules.Style == Recall && d.answered >= easilyHeld:
		return forgotten
	case d.rules.Style != Trail && d.answered+1 < d.called && given == cards[d.slot(d.answered+1)].Answer():
		return skipped
	default:
		return d.tally.mistaken[d.due()]
	}
}

// end gives the result, after a moment.
func (d *drill) end() {
	won, summary := d.frame.Lives >= 0, d.rules.Won
	if !won {
		const sentence = "One mistake too many, after {$cleared} of {$goal} clean {$turns}."
		summary = text.Fill(sentence, d.cleared, d.script.Goal, d.rules.Unit)
	}
	figures := []engine.Figure{review.Attempts(d.run, "Right answers"), d.tally.pace.Figure("Average answer")}
	if d.rules.Style != Trail { // where a turn is one answer
		figures = append(figures, d.tally.clean.Figure(d.rules.cleanLabel()))
	}
	d.part = ending
	d.frame.Break(endingTime, func() { d.frame.End(won, summary, figures...) })
}

func (r *Rules) cleanLabel() string { return text.Fill("Clean {$turns}", r.Unit) }
