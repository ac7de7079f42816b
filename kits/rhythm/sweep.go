package rhythm

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Sweep is a marker that climbs steadily, to be stopped on its mark. It sounds
// four rising steps, and the mark falls where the fifth does.
type Sweep struct {
	Step   engine.Millis
	Window engine.Percent // of the usual timing windows
}

const (
	sweepSteps               = 4
	sweepGap   engine.Millis = 520
)

// Sweeps lays down a chain of sweeps that one action stops in turn, and
// returns its length. The first press during a sweep settles it.
func (p *Play) Sweeps(from engine.Millis, action engine.Action, chain ...Sweep) engine.Millis {
	p.sweeps = p.sweeps[:0]
	at := from
	for i, sweep := range chain {
		for step, pitch := range [sweepSteps + 1]int{0, 4, 7, 12, 19} {
			p.Schedule(at+sweep.Step*engine.Millis(step), engine.Event{Cue: Climb, Pitch: pitch})
		}
		run := sweep.Step * sweepSteps
		note := Note{At: at + run, Action: action, Pitch: 4 * i, Window: sweep.Window, sweep: i + 1, run: run}
		p.Add(note)
		p.sweeps = append(p.sweeps, note)
		at += run + sweepGap
	}
	return at - from
}

// Power returns the strength of the latest chain of sweeps, and whether all of
// them have been settled. Each is worth 100 if perfect, from 95 down to 60
// across the good window, and 10 if missed.
func (p *Play) Power() (power engine.Percent, settled bool) {
	const bestGood, goodSpread, missed = 95, 35, 10
	for i := range p.sweeps {
		switch note := &p.sweeps[i]; note.grade {
		case WasPerfect:
			power += 100
		case WasGood:
			inner, outer := p.window(note, perfectWindow), p.window(note, goodWindow)
			power += bestGood - engine.Percent(goodSpread*(engine.Abs(note.offset)-inner)/(outer-inner))
		case Missed:
			power += missed
		default:
			return 0, false
		}
	}
	return power / engine.Percent(max(len(p.sweeps), 1)), len(p.sweeps) > 0
}

// DrawGauges shows a chain of sweeps as upright gauges, one for each label,
// standing side by side from x.
func (p *Play) DrawGauges(c *engine.Canvas, x float64, action engine.Action, labels ...string) {
	const spacing, width, top, markY, bottom = 60.0, 42.0, 176.0, 222.0, 420.0
	span := spacing * float64(len(labels)-1)
	c.RoundRect(x-38, top-22, span+76, bottom-top+100, 16, panel)
	c.Stroke(engine.Gold, 3)
	c.Text("STOP", x+span/2-6, bottom+55, engine.TextStyle{Size: 20, Color: engine.Gold, Align: engine.AlignRight})
	c.Text(c.WithKeys(styles[action].key), x+span/2+40, bottom+55, lettering(26, engine.White, span/2))
	for i, label := range labels {
		note := Note{At: p.Now() + engine.Second, run: engine.Second}
		if i < len(p.sweeps) {
			note = p.sweeps[i]
		}
		pixels := func(span engine.Millis) float64 { return (bottom - markY) * float64(span) / float64(note.run) }
		offset, fill := p.Now()-note.At, cue.Safe
		if note.done {
			offset, fill = note.offset, [...]engine.Color{Missed: cue.Danger, WasGood: cue.Good, WasPerfect: engine.Gold}[note.grade]
		}
		left, y := x-width/2, engine.Clamp(markY-pixels(offset), top, bottom)
		good, perfect := pixels(p.window(&note, goodWindow)), pixels(p.window(&note, perfectWindow))
		c.Rect(left, top, width, bottom-top, 0x453a63)
		c.Rect(left, markY-good, width, 2*good, 0x2fa862)
		c.Rect(left, markY-perfect, width, 2*perfect, engine.Gold)
		c.Rect(left+12, y, width-24, bottom-y, fill)
		c.Stamp("M-28-8L-16-3H16L28-8V8L16 3H-16L-28 8Z", x, y, 1, engine.White)
		c.Text(label, x, bottom+24, lettering(17, engine.White, spacing-8))
		if note.open() && offset > -note.run {
			tag(c, &note, x, y, -offset)
		}
		x += spacing
	}
}
