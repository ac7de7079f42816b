package art

import "github.com/boxingarcade/boxingarcade/engine"

// DrawClosingRing paints a mark, and a ring that is this many pixels short of
// closing on it.
func DrawClosingRing(c *engine.Canvas, x, y, short float64, color engine.Color) {
	const mark = 24
	c.Ring(x, y, mark, engine.Ink, 9)
	c.Stroke(engine.White, 4)
	c.Ring(x, y, mark+short, engine.Ink, 10)
	c.Stroke(color, 5)
}

// Spotlight draws a cone of light from above onto a fighter who stands at x.
func Spotlight(c *engine.Canvas, x float64, color engine.Color) {
	c.BeginPath()
	c.MoveTo(x-26, -engine.Bleed)
	c.LineTo(x+26, -engine.Bleed)
	c.LineTo(x+190, Floor)
	c.LineTo(x-190, Floor)
	c.Fill(color.Alpha(0.16))
	c.Ellipse(x, Floor, 190, 34, color.Alpha(0.3))
}
