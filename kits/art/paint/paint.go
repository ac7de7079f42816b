// Package paint is the pieces that scenes are painted with: skies, floors,
// crowds, outlined props and the like. Those that repeat go into one path, on
// whole pixels, which keeps the lobby's pictures small.
package paint

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// The edges of a backdrop, its middle, and the line where its floor begins.
const (
	Left    = -engine.Bleed
	Right   = engine.StageWidth + engine.Bleed
	Top     = -engine.Bleed
	Bottom  = engine.StageHeight + engine.Bleed
	Width   = Right - Left
	Centre  = engine.StageWidth / 2
	Horizon = 404
)

// Shade and Light are see-through, so one of each suits every colour.
const (
	Shade engine.Color = 0xae_4a0f3c
	Light engine.Color = 0xa8_fff4dc
)

// Shapes about the origin. A Beam hangs down from it, and an Aura is a burst.
const (
	Star engine.Shape = "M0-50L12-16H48L19 6L30 41L0 20L-30 41L-19 6L-48-16H-12Z"
	Beam engine.Shape = "M-6 0H6L86 470H-86Z"
	Aura engine.Shape = "M0-62L10-38L34-54L30-26L60-24L40-2L62 18L32 22L38 52L12 36L-2 62L-14 36L-40 50" +
		"L-32 22L-62 14L-40-4L-58-28L-30-28L-30-56L-10-38Z"
)

// Band fills the whole width, from y down.
func Band(c *engine.Canvas, y, height float64, color engine.Color) {
	c.Rect(Left, y, Width, height, color)
}

// Segment adds a line to the path.
func Segment(c *engine.Canvas, x1, y1, x2, y2 float64) {
	c.MoveTo(math.Round(x1), math.Round(y1))
	c.LineTo(math.Round(x2), math.Round(y2))
}

// Dot adds a point to the path, for Stroke to paint as a disc.
func Dot(c *engine.Canvas, x, y float64) { Segment(c, x, y, x, y+1) }

// Box adds a rectangle to the path.
func Box(c *engine.Canvas, x, y, width, height float64) {
	c.MoveTo(x, y)
	c.LineTo(x+width, y)
	c.LineTo(x+width, y+height)
	c.LineTo(x, y+height)
}

// Scaled fills a shape at a place and a size.
func Scaled(c *engine.Canvas, shape engine.Shape, at, size geom.Vec, color engine.Color) {
	c.Save()
	c.Translate(at.X, at.Y)
	c.Scale(size.X, size.Y)
	c.FillShape(shape, color)
	c.Restore()
}

// Swung fills a shape that hangs from a point at an angle.
func Swung(c *engine.Canvas, shape engine.Shape, from geom.Vec, angle float64, color engine.Color) {
	c.Save()
	c.Translate(from.X, from.Y)
	c.Rotate(angle)
	c.FillShape(shape, color)
	c.Restore()
}

// Strip is a layer as wide as a backdrop.
func Strip(name string, tint engine.Color, top, bottom float64) engine.Layer {
	return engine.Layer{Name: name, Tint: tint, X: Left, Y: top, Width: Width, Height: bottom - top}
}

// Lettering letters a message that is part of the scenery, no wider than width.
func Lettering(c *engine.Canvas, message string, x, y float64, size int, width float64, color engine.Color) {
	c.Text(message, x, y, engine.TextStyle{Size: size, Color: color, MaxWidth: width})
}

// Time returns the seconds by which scenery moves. It stops for a player who
// wants the scenery still.
func Time(c *engine.Canvas) float64 {
	if c.Viewer.Still {
		return 0
	}
	return c.Viewer.Time
}
