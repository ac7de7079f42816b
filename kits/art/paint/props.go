package paint

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// OutlineWidth is that of a person or a prop. Half of it is filled over.
const OutlineWidth = 7

// Edge is the colour of the outline of whatever matters to play.
func Edge(c *engine.Canvas) engine.Color {
	if c.Viewer.HighContrast {
		return engine.White
	}
	return engine.Ink
}

// Outlined paints a prop's shape with its outline.
func Outlined(c *engine.Canvas, shape engine.Shape, color engine.Color) {
	c.StrokeShape(shape, Edge(c), OutlineWidth)
	c.FillShape(shape, color)
}

// Inked is [Outlined] with a heavier line, for what is seen close up.
func Inked(c *engine.Canvas, shape engine.Shape, color engine.Color) {
	c.StrokeShape(shape, Edge(c), 9)
	c.FillShape(shape, color)
}

// Limb paints a round limb with an outline.
func Limb(c *engine.Canvas, from, to geom.Vec, width float64, color engine.Color) {
	c.Line(from.X, from.Y, to.X, to.Y, Edge(c), width+9)
	c.Stroke(color, width)
}

// Bell paints a bell, 130 pixels tall at size 1, from its crown.
func Bell(c *engine.Canvas, from geom.Vec, size, angle float64, metal engine.Color) {
	c.Save()
	c.Translate(from.X, from.Y)
	c.Rotate(angle)
	c.Scale(size, size)
	Outlined(c, "M-13 118a13 13 0 1 0 26 0a13 13 0 1 0-26 0M-10-4h20v22h-20z", 0x54402f)
	Outlined(c, "M0 12C-52 12-34 78-64 102V114H64V102C34 78 52 12 0 12Z", metal)
	c.FillShape("M0 12C-52 12-34 78-64 102V114H64V107H-24C-14 76-26 26 0 12ZM-48 84H48l3 5H-51Z", Shade)
	c.FillShape("M14 24Q32 30 33 70L24 72Q24 40 14 24Z", engine.White.Alpha(0.7))
	c.Restore()
}
