package engine

// Surface is what a platform gives the engine to draw on: the part of Canvas
// 2D that the games use. Lines have round caps and joins. Games draw through
// [Canvas], which keeps negative radii away from it.
type Surface interface {
	// Clear blanks a whole backing store of this size, whatever transform
	// the last frame set.
	Clear(width, height int)
	// SetTransform maps the stage to device pixels. It is called once a frame,
	// between a Save and its Restore.
	SetTransform(scale, offsetX, offsetY float64)

	Save()
	Restore()
	Translate(x, y float64)
	Rotate(radians float64)
	Scale(x, y float64)
	Opacity(opacity float64)
	ClipRect(x, y, width, height float64)

	BeginPath()
	MoveTo(x, y float64)
	LineTo(x, y float64)
	QuadTo(controlX, controlY, x, y float64)
	// Arc adds a clockwise arc of an ellipse to the path.
	Arc(x, y, radiusX, radiusY, from, to float64)
	ClosePath()
	Fill(color Color)
	Stroke(color Color, width float64)

	FillRect(x, y, width, height float64, color Color)
	FillShape(shape Shape, color Color)
	StrokeShape(shape Shape, color Color, width float64)
	Gradient(x, y, width, height float64, top, bottom Color)
	Glow(x, y, radiusX, radiusY float64, color Color)
	Text(text string, x, y float64, style TextStyle)

	// Layer shows the picture kept for a layer. If there is none, it calls
	// paint to make one. A surface may drop a picture at any time, or keep none.
	Layer(layer Layer, paint func(Surface))
}

// outliner is a Surface with a quicker way to do [Canvas.Outline] than a stroke.
type outliner interface {
	Outline(shape Shape, color Color, width float64)
}

// Layer names a picture that is painted once, and the box that it fills.
type Layer struct {
	Name                string
	Tint                Color // tells apart pictures that differ only in a colour
	X, Y, Width, Height float64
}

// Bleed is how far past the stage a backdrop reaches, so that shake shows no
// edge.
const Bleed = 16

// Shape is a rigid outline, written as SVG path data. A platform parses each
// one once, so shapes should be constants.
type Shape string

// TextStyle is how to letter text, in the arcade's one heavy italic face.
// Text is placed by the middle of its height.
type TextStyle struct {
	Size     int
	Color    Color
	Align    Align
	Outline  bool    // in Ink, a fifth of Size wide
	MaxWidth float64 // squeezes longer text to fit; zero for no limit
}

// Align says which part of a text its x is.
type Align int

// The alignments.
const (
	AlignCenter Align = iota
	AlignLeft
	AlignRight
)

// Tag names something that has just been drawn, for tools that read the
// picture, such as a bot that plays by sight.
type Tag struct {
	Name  string
	X, Y  float64
	Value int
}
