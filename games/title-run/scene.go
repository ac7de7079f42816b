package titlerun

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const (
	beltStrap engine.Shape = "M-120-16Q0-28 120-16Q128 0 120 16Q0 28-120 16Q-128 0-120-16Z"
	beltPlate engine.Shape = "M0-38 26-30 42-10V10L26 30 0 38-26 30-42 10V-10L-26-30Z" +
		"M-92-12h28v24h-28zM64-12h28v24H64z"
)

// drawBelt draws the championship belt.
func drawBelt(c *engine.Canvas, x, y, scale float64) {
	c.Stamp(beltStrap, x, y, scale, 0xb3122e)
	c.Stamp(beltPlate, x, y, scale, engine.Gold)
	c.Stamp(engine.SignStar, x, y, scale, engine.White)
}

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
	drawBelt(c, left+11*spacing, y, 0.34)
}
