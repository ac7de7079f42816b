package ai

import (
	"cmp"
	"strconv"
	"strings"
)

// Inspect describes what the opponent is thinking, a line at a time.
func (o *Opponent) Inspect(note func(label, value string)) {
	note("opponent", o.leanings.name+", "+o.state.String()+" for "+o.stateLeft.String())

	var drawn []string
	for state, weight := range o.drawnFrom {
		drawn = append(drawn, State(state).String()+" "+strconv.Itoa(weight))
	}
	note("drawn from", strings.Join(drawn, ", "))
	note("its read", o.reading.describe())
	note("sees the bout as of", o.sight.age().String()+" ago")

	pending := "none"
	if wait, punch := o.sight.nextWindUp(); o.answerLeft > 0 {
		pending = "answers the " + o.answerTo.Spec().Name + " in " + o.answerLeft.String()
	} else if wait > 0 {
		pending = "sees the " + punch.Spec().Name + " in " + wait.String()
	}
	note("reaction", pending)
}

// describe lists the beliefs that have any weight, and stars those that it is acting on.
func (r *reading) describe() string {
	const worthShowing = 10
	var beliefs []string
	for read, belief := range r.beliefs {
		if mark := "%"; belief >= worthShowing {
			if r.held[read] {
				mark = "%*"
			}
			beliefs = append(beliefs, Read(read).String()+" "+strconv.Itoa(int(belief))+mark)
		}
	}
	return cmp.Or(strings.Join(beliefs, ", "), "nothing yet")
}
