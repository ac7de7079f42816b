package target

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// verdict is what became of a punch or a target, and the rule that said so.
type verdict struct {
	what string
	lane int
	age  engine.Millis // of the target; zero if there was none
	line engine.SourceLine
}

func (f *Field) noteVerdict(what string, lane int, t *Target) {
	if f.verdict = (verdict{what: what, lane: lane, line: engine.CallingLine()}); t != nil {
		f.verdict.age = t.Age
	}
}

// inspect lists the targets, and measures on the stage how near to each a tap must be.
func (p *play) inspect(c *engine.Canvas) {
	v, said := &p.verdict, "#: #, # after it appeared"
	if v.line == 0 {
		said = "none yet"
	} else if v.age == 0 {
		said = "#: #"
	}
	notes := c.Notes("Hands")
	notes.Add("verdict", said, p.lanes[v.lane].label, v.what, v.age, v.line)
	h := &p.hands
	notes.Add("busy for", "#; presses kept: #", h.busy, len(h.queue), engine.GaugeOf(h.busy, h.recovery))
	p.frame.Inspect(c)

	notes = c.Notes("Targets")
	notes.Add("next deal", "in #, at # of the first round's pace", p.dealIn, p.pace())
	for t := range p.Live {
		kind, state, left, of := "target", "#, # left of #", t.Left(), t.Life
		if t.Decoy {
			kind = "decoy"
		}
		if t.Age < t.Reach {
			state, left, of = "#, in reach in #", t.Reach-t.Age, t.Reach
		} else if t.Life == 0 {
			state = "#, which stays"
		}
		notes.Add(p.lanes[t.Lane].label, state, kind, left, of, engine.GaugeOf(left, of))
		c.Measure(text.Verbatim("tap within"), float64(t.At.X), float64(t.At.X+t.Radius+tapSlack), float64(t.At.Y))
	}
}
