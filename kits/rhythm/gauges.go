package rhythm

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// The layout of a gauge. Its needle climbs from the bottom, through the mark.
const (
	gaugeSpacing = 74.0
	gaugeWidth   = 50.0
	gaugeTop     = 130.0
	gaugeMark    = 190.0
	gaugeBottom  = 420.0
)

// DrawGauges shows a chain of sweeps as upright gauges, one for each label,
// standing side by side from x.
func (p *Play) DrawGauges(c *engine.Canvas, x float64, action engine.Action, labels ...string) {
	const margin = 44
	span := gaugeSpacing * float64(len(labels)-1)
	c.RoundRect(x-margin, gaugeTop-20, span+2*margin, gaugeBottom-gaugeTop+112, 16, panel)
	c.Stroke(engine.Gold, 3)
	c.Text(styles[action].prompt, x+span/2, gaugeBottom+66, lettering(30, engine.Gold, span+margin))
	for i, label := range labels {
		note := Note{At: p.Now() + engine.Second, run: engine.Second} // at rest, until a chain is laid
		if i < len(p.sweeps) {
			note = p.sweeps[i]
		}
		p.drawGauge(c, &note, x)
		c.Text(label, x, gaugeBottom+28, lettering(24, engine.White, gaugeSpacing-8))
		x += gaugeSpacing
	}
}

func (p *Play) drawGauge(c *engine.Canvas, note *Note, x float64) {
	const needle engine.Shape = "M-33-9L-20-3H20L33-9V9L20 3H-20L-33 9Z"
	pixels := func(span engine.Millis) float64 { return (gaugeBottom - gaugeMark) * float64(span) / float64(note.run) }
	zone := func(span engine.Millis, color engine.Color) {
		reach := min(pixels(span), gaugeMark-gaugeTop)
		c.Rect(x-gaugeWidth/2, gaugeMark-reach, gaugeWidth, 2*reach, color)
	}
	offset, fill := p.Now()-note.At, cue.Safe
	if note.done {
		offset = note.offset
		fill = [...]engine.Color{Missed: cue.Danger, WasGood: cue.Good, WasPerfect: engine.Gold}[note.grade]
	}
	y := engine.Clamp(gaugeMark-pixels(offset), gaugeTop, gaugeBottom)
	c.Rect(x-gaugeWidth/2, gaugeTop, gaugeWidth, gaugeBottom-gaugeTop, 0x453a63)
	zone(p.leeway(note), 0x2fa862)
	zone(p.window(note, perfectWindow), engine.Gold)
	c.Rect(x-gaugeWidth/4, y, gaugeWidth/2, gaugeBottom-y, fill)
	c.Stamp(needle, x, y, 1, engine.White)
	if note.open() && offset > -note.run {
		tag(c, note, x, y, -offset)
	}
}
