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

// DrawGlint paints a four-pointed gleam, at a size from 0 to 1.
func DrawGlint(c *engine.Canvas, x, y, size float64) {
	if size <= 0 {
		return
	}
	const gleam engine.Shape = "M0-60Q5-5 80 0Q5 5 0 60Q-5 5-80 0Q-5-5 0-60Z"
	c.Glow(x, y, 70*size, 70*size, engine.Color(0xbfe6ff).Alpha(0.7))
	stamp(c, gleam, vec{x, y}, vec{size, size}, engine.White)
}

// DrawTimeBar paints a labelled bar, centred on x, with a share from 0 to 1 left.
func DrawTimeBar(c *engine.Canvas, label string, x, y, left float64, color engine.Color) {
	const width, height = 240, 20
	c.Rect(x-width/2-4, y-4, width+8, height+8, engine.Ink)
	c.Rect(x-width/2, y, width*unit(left), height, color)
	c.Text(label, x, y-24, engine.TextStyle{Size: 28, Color: color, Outline: true, MaxWidth: 320})
}
