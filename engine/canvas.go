package engine

import (
	"math"
)

// Canvas is what a game draws on, in stage pixels.
type Canvas struct {
	// Viewer is who is looking. Only drawing sees it, so no rule can depend on it.
	Viewer *Viewer

	surface Surface
	stage   Size
	marks   *marks
	camera  *camera
	depth   int     // Saves not yet restored
	zoom    float64 // device pixels to a stage pixel
	layers  layerPainter
}

// Cover fills the whole stage.
func (c *Canvas) Cover(color Color) {
	c.Rect(-Bleed, -Bleed, float64(c.stage.Width+2*Bleed), float64(c.stage.Height+2*Bleed), color)
}

// Save remembers the transform, opacity and clip, for Restore.
func (c *Canvas) Save() {
	c.depth++
	c.surface.Save()
}

// Restore undoes every change since the matching Save.
func (c *Canvas) Restore() {
	c.depth--
	c.surface.Restore()
}

// restoreAll unwinds every Save, including those that a panic left open.
func (c *Canvas) restoreAll() {
	for c.depth > 0 {
		c.Restore()
	}
}

// Translate moves the origin.
func (c *Canvas) Translate(x, y float64) { c.surface.Translate(x, y) }

// Rotate turns what is drawn next clockwise about the origin.
func (c *Canvas) Rotate(radians float64) { c.surface.Rotate(radians) }

// Scale resizes what is drawn next. A negative factor mirrors it.
func (c *Canvas) Scale(x, y float64) { c.surface.Scale(x, y) }

// Opacity fades what is drawn next, from 0 to 1, until Restore.
func (c *Canvas) Opacity(opacity float64) { c.surface.Opacity(Clamp(opacity, 0, 1)) }

// Clip confines what is drawn next to a rectangle, until Restore.
func (c *Canvas) Clip(x, y, width, height float64) { c.surface.ClipRect(x, y, width, height) }

// BeginPath starts a new path, for Fill and Stroke.
func (c *Canvas) BeginPath() { c.surface.BeginPath() }

// MoveTo starts a new piece of the path.
func (c *Canvas) MoveTo(x, y float64) { c.surface.MoveTo(x, y) }

// LineTo adds a straight line to the path.
func (c *Canvas) LineTo(x, y float64) { c.surface.LineTo(x, y) }

// QuadTo adds a curve that bends towards the control point.
func (c *Canvas) QuadTo(controlX, controlY, x, y float64) {
	c.surface.QuadTo(controlX, controlY, x, y)
}

// Arc adds a clockwise arc to the path. A negative radius counts as zero.
func (c *Canvas) Arc(x, y, radius, from, to float64) {
	radius = max(radius, 0)
	c.surface.Arc(x, y, radius, radius, from, to)
}

// ClosePath joins the path back to where this piece began.
func (c *Canvas) ClosePath() { c.surface.ClosePath() }

// Fill paints the inside of the path, and keeps the path.
func (c *Canvas) Fill(color Color) { c.surface.Fill(color) }

// Stroke paints along the path, and keeps the path.
func (c *Canvas) Stroke(color Color, width float64) { c.surface.Stroke(color, width) }

// Rect fills a rectangle.
func (c *Canvas) Rect(x, y, width, height float64, color Color) {
	c.surface.FillRect(x, y, width, height, color)
}

// RoundRect fills a rectangle with round corners, and leaves it as the path.
func (c *Canvas) RoundRect(x, y, width, height, radius float64, color Color) {
	const quarter = math.Pi / 2
	radius = min(radius, width/2, height/2)
	c.BeginPath()
	c.Arc(x+width-radius, y+radius, radius, -quarter, 0)
	c.Arc(x+width-radius, y+height-radius, radius, 0, quarter)
	c.Arc(x+radius, y+height-radius, radius, quarter, 2*quarter)
	c.Arc(x+radius, y+radius, radius, 2*quarter, 3*quarter)
	c.ClosePath()
	c.Fill(color)
}

// Ellipse fills an ellipse, and leaves it as the path.
func (c *Canvas) Ellipse(x, y, radiusX, radiusY float64, color Color) {
	c.BeginPath()
	c.surface.Arc(x, y, max(radiusX, 0), max(radiusY, 0), 0, 2*math.Pi)
	c.Fill(color)
}

// Circle fills a circle, and leaves it as the path.
func (c *Canvas) Circle(x, y, radius float64, color Color) { c.Ellipse(x, y, radius, radius, color) }

// Ring strokes a circle.
func (c *Canvas) Ring(x, y, radius float64, color Color, width float64) {
	c.BeginPath()
	c.Arc(x, y, radius, 0, 2*math.Pi)
	c.Stroke(color, width)
}

// Line strokes a straight line, and leaves it as the path.
func (c *Canvas) Line(x1, y1, x2, y2 float64, color Color, width float64) {
	c.BeginPath()
	c.MoveTo(x1, y1)
	c.LineTo(x2, y2)
	c.Stroke(color, width)
}

// FillShape fills a shape at the origin.
func (c *Canvas) FillShape(shape Shape, color Color) { c.surface.FillShape(shape, color) }

// StrokeShape strokes a shape at the origin.
func (c *Canvas) StrokeShape(shape Shape, color Color, width float64) {
	c.surface.StrokeShape(shape, color, width)
}

// Outline is [Canvas.StrokeShape] for a shape that is then filled over in solid
// colours. It may paint the inside too, which is quicker.
func (c *Canvas) Outline(shape Shape, color Color, width float64) {
	if quick, can := c.surface.(outliner); can {
		quick.Outline(shape, color, width)
	} else {
		c.StrokeShape(shape, color, width)
	}
}

// Stamp draws a shape at a place and a scale, outlined in Ink.
func (c *Canvas) Stamp(shape Shape, x, y, scale float64, color Color) {
	c.Save()
	c.Translate(x, y)
	c.Scale(scale, scale)
	c.StrokeShape(shape, Ink, 7)
	c.FillShape(shape, color)
	c.Restore()
}

// Gradient fills a rectangle that fades from top to bottom.
func (c *Canvas) Gradient(x, y, width, height float64, top, bottom Color) {
	c.surface.Gradient(x, y, width, height, top, bottom)
}

// Glow fills an ellipse that fades to nothing at its edge. A large one is
// slow to paint, and belongs in a Backdrop.
func (c *Canvas) Glow(x, y, radiusX, radiusY float64, color Color) {
	c.surface.Glow(x, y, max(radiusX, 0), max(radiusY, 0), color)
}

// Text letters a message on one line, in the player's language and with their keys.
func (c *Canvas) Text(message string, x, y float64, style TextStyle) {
	c.Letter(c.Viewer.Words.Say(message), x, y, style)
}

// Letter is [Canvas.Text] for words that have been through the door already, as
// they must before they are measured or broken into rows.
func (c *Canvas) Letter(words string, x, y float64, style TextStyle) {
	c.surface.Text(words, x, y, style)
}
