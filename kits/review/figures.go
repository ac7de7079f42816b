package review

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Attempts gives the count behind the run's accuracy, as "7 of 9".
func Attempts(run *engine.Run, label string) engine.Figure {
	well, all := run.Accuracy()
	return Share{well, all}.Figure(label)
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

// Count returns how many went well, and out of how many.
func (s Share) Count() (well, all int) { return s.well, s.all }

// Figure gives the share as "7 of 9".
func (s Share) Figure(label string) engine.Figure {
	if s.all == 0 {
		return engine.Figure{Label: label, Value: "None"}
	}
	return engine.Figure{Label: label, Value: engine.OutOf(s.well, s.all)}
}

// Timing averages some times, or how far some presses were from their moment.
type Timing struct {
	sum, count engine.Millis
	untimed    bool
}

// Note counts one more. An early press is negative.
func (t *Timing) Note(span engine.Millis) { t.sum, t.count = t.sum+span, t.count+1 }

// Measure counts a response's real time, if that is known.
func (t *Timing) Measure(response engine.Response) {
	if response.Timed {
		t.Note(response.Real)
	} else {
		t.untimed = true
	}
}

// Figure gives the average as "240 ms".
func (t Timing) Figure(label string) engine.Figure {
	switch {
	case t.count > 0:
		return engine.Figure{Label: label, Value: engine.Abs(t.sum / t.count).Message()}
	case t.untimed:
		return engine.Figure{Label: label, Value: "Not timed"}
	default:
		return engine.Figure{Label: label, Value: "None"}
	}
}

// Lean gives the average as "12 ms early" or "30 ms late".
func (t Timing) Lean() engine.Figure {
	figure := t.Figure("Average timing")
	switch {
	case t.count == 0:
	case t.sum/t.count < 0:
		figure.Value = text.Fill("{$time} early", figure.Value)
	case t.sum/t.count > 0:
		figure.Value = text.Fill("{$time} late", figure.Value)
	default:
		figure.Value = "Dead on"
	}
	return figure
}
