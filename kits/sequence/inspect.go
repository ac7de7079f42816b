package sequence

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// verdict is what became of a card, and the rule that said so.
type verdict struct {
	what string
	card Move
	line engine.SourceLine
}

// inspect shows the turn, with every card face up.
func (d *drill) inspect(c *engine.Canvas) {
	said, window, of, due := "#; the card was #", "shut", d.turn.Time, "nothing"
	if d.verdict.line == 0 {
		said = "none yet"
	}
	left := d.left
	switch d.part {
	case calling:
		window, of = "the next call is in #", d.turn.Beat
	case answering:
		window = "# left of #"
	default:
		left = 0
	}
	if d.open() {
		due = d.due().Answer().String()
	}
	notes := c.Notes("Turn")
	notes.Add("verdict", said, d.verdict.what, moves[d.verdict.card].noun, d.verdict.line)
	notes.Add("window", window, left, of, engine.GaugeOf(left, of))
	notes.Add("due", "#; # of # answered", due, d.answered, d.turn.Answers)

	var cards []string
	for _, card := range d.turn.Cards {
		cards = append(cards, moves[card].noun)
	}
	notes.Add("cards", strings.Join(cards, ", "))
	d.frame.Inspect(c)
}
