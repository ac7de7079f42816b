package titlerun

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// drawRoad draws the foreground, and on it the road to the belt, with a star for each win.
func drawRoad(c *engine.Canvas, m *duel.Match) {
	const left, spacing, y = 290, 32, 526
	m.Venue.DrawFront(c)
	c.Line(left, y, left+10*spacing, y, engine.Ink, 10)
	for rung := range 10 {
		if x := float64(left + rung*spacing); rung < m.Rung() {
			c.Stamp(engine.SignStar, x, y, 0.6, engine.Gold)
		} else {
			c.Circle(x, y, 6, engine.White)
		}
	}
	art.DrawBelt(c, left+11*spacing, y, 0.34, 0xb3122e)
}
