package sequence

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// prompt is the caption that names the cards, and what it was made from.
type prompt struct {
	text           string
	calledAt       engine.Millis
	first, pastEnd int
}

// faceUp names the cards that can be seen, and no others: a caption that
// outlasted its card would do the remembering.
func (d *drill) faceUp() string {
	first := d.called - 1
	switch {
	case d.part != calling && d.part != answering, d.called == d.turn.Called:
		return ""
	case d.rules.Style == Chase:
		first = d.answered
	case d.rules.Style == Recall && d.part == answering:
		return ""
	}
	if p := &d.prompt; p.calledAt != d.calledAt || p.first != first || p.pastEnd != d.called {
		*p = prompt{text: d.name(first), calledAt: d.calledAt, first: first, pastEnd: d.called}
	}
	return d.prompt.text
}

// name words the cards from one to the newest. Where they come singly, each is
// numbered, so that two alike can be told apart.
func (d *drill) name(first int) string {
	var names []string
	for _, move := range d.turn.Cards[first:d.called] {
		names = append(names, moves[move].name)
	}
	if d.rules.Style == Chase {
		return cue.InOrder(names...)
	}
	number := d.called
	if d.rules.Style == Trail {
		number = d.calls
	}
	return text.Fill("Call {$number}: {$move}", number, names[0])
}
