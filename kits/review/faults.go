package review

import (
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Fault is one kind of mistake that a game can name and cure.
type Fault struct {
	Name string // for one of them, as in "late punch"
	// Tip says what happened and what to do instead. A # in it becomes "once",
	// "twice" or "3 times".
	Tip string
}

// Cost weighs one mistake against another.
type Cost int

// What a mistake usually costs.
const (
	Points Cost = 1
	Combo  Cost = 8
	Life   Cost = 24
)

// mostFaults is how many kinds of fault one run can tell apart.
const mostFaults = 16

// Faults counts the mistakes of a run that is not a bout. The zero value is
// empty, and noting a fault allocates nothing.
type Faults struct{ noted [mostFaults]noted }

type noted struct {
	Fault
	count int
	cost  Cost
}

// Note counts one mistake. Kinds beyond the first sixteen are left out.
func (f *Faults) Note(fault Fault, cost Cost) {
	for i := range f.noted {
		if n := &f.noted[i]; n.count == 0 || n.Fault == fault {
			n.Fault, n.count, n.cost = fault, n.count+1, n.cost+cost
			return
		}
	}
}

// Review gives the run these figures, three at most, followed by the fault
// that cost the most in all and its tip. Call it as the run ends.
func (f *Faults) Review(run *engine.Run, figures ...engine.Figure) {
	var worst noted
	for _, n := range f.noted {
		if n.cost > worst.cost {
			worst = n
		}
	}
	costliest, tip := "Nothing", "Not one mistake. Try the next difficulty, where every point is worth more."
	switch {
	case worst.count > 0:
		costliest, tip = counted(worst.count, worst.Name), strings.Replace(worst.Tip, "#", times(worst.count), 1)
	case run.Difficulty == engine.Expert.Difficulty():
		tip = "Not one mistake, and on Expert. Your corner has nothing to add."
	}
	run.SetReview(engine.Review{Figures: append(figures, engine.Figure{Label: "Cost you most", Value: costliest}), Tip: tip})
}

// Share counts how often something went well.
type Share struct{ well, all int }

// Note counts one more.
func (s *Share) Note(wentWell bool) {
	s.all++
	if wentWell {
		s.well++
	}
}

// Figure gives the share as "7 of 9".
func (s Share) Figure(label string) engine.Figure {
	if s.all == 0 {
		return engine.Figure{Label: label, Value: "None"}
	}
	return engine.Figure{Label: label, Value: outOf(s.well, s.all)}
}

// Timing averages some times, or how far some presses were from their moment.
type Timing struct{ sum, count engine.Millis }

// Note counts one more. An early press is negative.
func (t *Timing) Note(span engine.Millis) { t.sum, t.count = t.sum+span, t.count+1 }

// Figure gives the average as "240 ms".
func (t Timing) Figure(label string) engine.Figure {
	if t.count == 0 {
		return engine.Figure{Label: label, Value: "None"}
	}
	return engine.Figure{Label: label, Value: strconv.Itoa(int(engine.Abs(t.sum/t.count))) + " ms"}
}

// Lean gives the average as "12 ms early" or "30 ms late".
func (t Timing) Lean() engine.Figure {
	figure := t.Figure("Average timing")
	switch {
	case t.count == 0:
	case t.sum/t.count < 0:
		figure.Value += " early"
	case t.sum/t.count > 0:
		figure.Value += " late"
	default:
		figure.Value = "Dead on"
	}
	return figure
}
