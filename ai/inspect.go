package ai

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// DecisionMoment is a tick on which an opponent enters a state, or ignores a wind-up.
const DecisionMoment engine.Moment = "decision"

// decision is a choice that the opponent has made, and the rule that made it.
type decision struct {
	to    string
	line  engine.SourceLine
	fresh bool // it was made in the latest Think
}

func (o *Opponent) decide(to string, line engine.SourceLine) { o.decision = decision{to, line, true} }

func (o *Opponent) ignore() { o.decide("ignore a wind-up", engine.CallingLine()) }

// Mark tells the inspector if the latest [Opponent.Think] made a decision.
func (o *Opponent) Mark(run *engine.Run) {
	if o.decision.fresh {
		run.Mark(DecisionMoment)
	}
}

// Inspect shows what the opponent is thinking.
func (o *Opponent) Inspect(notes engine.Notes) {
	notes.Add("decision", "to #", o.decision.to, o.decision.line)
	notes.Add("state", "#, # for #", o.leanings.name, o.state.String(), o.stateLeft,
		engine.GaugeOf(o.stateLeft, durations[o.state][1]))

	reaction := "none"
	wait, punch := o.sight.nextWindUp()
	if o.answerLeft > 0 {
		reaction, wait, punch = "answers the # in #", o.answerLeft, o.answerTo
	} else if wait > 0 {
		reaction = "sees the # in #"
	}
	notes.Add("reaction", reaction, punch.Spec().Name, wait, engine.GaugeOf(wait, o.difficulty.ReactionWindow))
	notes.Add("sees", "the bout as of # ago", max(o.sight.age(), 0))

	var drawn []string
	for state, weight := range o.drawnFrom {
		if weight > 0 {
			drawn = append(drawn, State(state).String()+" "+strconv.Itoa(weight))
		}
	}
	notes.Add("last odds", cmp.Or(strings.Join(drawn, ", "), "none yet"))
	notes.Add("its read", o.reading.describe())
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
