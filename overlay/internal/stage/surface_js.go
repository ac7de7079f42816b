package stage

import (
	"math"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// All text is one size of one font, scaled. Setting a font makes the browser
// work out the page's styles there and then.
const (
	fontSize = 40
	font     = `italic 900 40px "Arial Black", Impact, system-ui, sans-serif`
)

// surface is an engine.Surface on one 2D context. Its methods and setters are
// bound once, since looking one up by name costs more than calling it.
type surface struct {
	context js.Value
	kept    *kept
	pen     pen
	saved   []pen
	blank   bool // nothing has been painted since Clear

	save, restore, translate, rotate, scale, transform, setTransform     js.Value
	beginPath, moveTo, lineTo, quadTo, ellipse, rect, closePath          js.Value
	fill, stroke, clip, clearRect, fillRect, fillText, strokeText, image js.Value
	setFill, setStroke, setWidth, setOpacity, setAlign, setSmoothing     js.Value
}

// pen mirrors the context's styles, so that none is set to what it already is.
type pen struct {
	fill, stroke engine.Color
	width        float64
	opacity      float64
	align        engine.Align
	smoothing    bool
	warped       bool // by a Scale or a Rotate, so that a layer no longer lies on the screen's pixels
}

func newSurface(context js.Value, kept *kept) *surface {
	object := js.Global().Get("Object")
	method := func(name string) js.Value { return context.Get(name).Call("bind", context) }
	setter := func(name string) js.Value {
		property := object.Call("getOwnPropertyDescriptor", object.Call("getPrototypeOf", context), name)
		return property.Get("set").Call("bind", context)
	}
	s := &surface{
		context:      context,
		kept:         kept,
		save:         method("save"),
		restore:      method("restore"),
		translate:    method("translate"),
		rotate:       method("rotate"),
		scale:        method("scale"),
		transform:    method("transform"),
		setTransform: method("setTransform"),
		beginPath:    method("beginPath"),
		moveTo:       method("moveTo"),
		lineTo:       method("lineTo"),
		quadTo:       method("quadraticCurveTo"),
		ellipse:      method("ellipse"),
		rect:         method("rect"),
		closePath:    method("closePath"),
		fill:         method("fill"),
		stroke:       method("stroke"),
		clip:         method("clip"),
		clearRect:    method("clearRect"),
		fillRect:     method("fillRect"),
		fillText:     method("fillText"),
		strokeText:   method("strokeText"),
		image:        method("drawImage"),
		setFill:      setter("fillStyle"),
		setStroke:    setter("strokeStyle"),
		setWidth:     setter("lineWidth"),
		setOpacity:   setter("globalAlpha"),
		setAlign:     setter("textAlign"),
		setSmoothing: setter("imageSmoothingEnabled"),
	}
	s.resetPen()
	return s
}

// resetPen sets up a context that is new, resized or restored.
func (s *surface) resetPen() {
	s.context.Set("lineCap", "round")
	s.context.Set("lineJoin", "round")
	s.context.Set("font", font)
	s.context.Set("textBaseline", "middle")
	s.context.Set("textAlign", "center")
	s.pen = pen{fill: engine.Black, stroke: engine.Black, width: 1, opacity: 1, smoothing: true}
	s.saved = s.saved[:0]
}

func (s *surface) Clear(width, height int) {
	for len(s.saved) > 0 { // left by a frame that failed
		s.Restore()
	}
	s.clearRect.Invoke(0, 0, width, height)
	s.blank = true
}

func (s *surface) SetTransform(scale, offsetX, offsetY float64) {
	s.setTransform.Invoke(scale, 0, 0, scale, offsetX, offsetY)
}

func (s *surface) Save() {
	s.save.Invoke()
	s.saved = append(s.saved, s.pen)
}

func (s *surface) Restore() {
	if last := len(s.saved) - 1; last >= 0 {
		s.restore.Invoke()
		s.pen, s.saved = s.saved[last], s.saved[:last]
	}
}

// Opacity is relative to that at the last Save, so that fades nest.
func (s *surface) Opacity(opacity float64) {
	if last := len(s.saved) - 1; last >= 0 {
		opacity *= s.saved[last].opacity
	}
	if opacity != s.pen.opacity {
		s.setOpacity.Invoke(opacity)
		s.pen.opacity = opacity
	}
}

func (s *surface) ClipRect(x, y, width, height float64) {
	s.beginPath.Invoke()
	s.rect.Invoke(x, y, width, height)
	s.clip.Invoke()
}

func (s *surface) Rotate(radians float64) {
	s.rotate.Invoke(radians)
	s.pen.warped = true
}

func (s *surface) Scale(x, y float64) {
	s.scale.Invoke(x, y)
	s.pen.warped = true
}

func (s *surface) Translate(x, y float64) { s.translate.Invoke(x, y) }
func (s *surface) BeginPath()             { s.beginPath.Invoke() }
func (s *surface) MoveTo(x, y float64)    { s.moveTo.Invoke(x, y) }
func (s *surface) LineTo(x, y float64)    { s.lineTo.Invoke(x, y) }
func (s *surface) ClosePath()             { s.closePath.Invoke() }

func (s *surface) QuadTo(controlX, controlY, x, y float64) { s.quadTo.Invoke(controlX, controlY, x, y) }

func (s *surface) Arc(x, y, radiusX, radiusY, from, to float64) {
	s.ellipse.Invoke(x, y, radiusX, radiusY, 0, from, to)
}

func (s *surface) Fill(color engine.Color) {
	s.fillWith(color)
	s.fill.Invoke()
}

func (s *surface) Stroke(color engine.Color, width float64) {
	if s.strokeWith(color, width) {
		s.stroke.Invoke()
	}
}

func (s *surface) FillRect(x, y, width, height float64, color engine.Color) {
	s.fillWith(color)
	s.fillRect.Invoke(x, y, width, height)
}

func (s *surface) FillShape(shape engine.Shape, color engine.Color) {
	s.fillWith(color)
	s.fill.Invoke(s.kept.shape(shape))
}

func (s *surface) StrokeShape(shape engine.Shape, color engine.Color, width float64) {
	if s.strokeWith(color, width) {
		s.stroke.Invoke(s.kept.shape(shape))
	}
}

// Outline strokes during a fade, when the inside would show through the fill.
func (s *surface) Outline(shape engine.Shape, color engine.Color, width float64) {
	if area := s.kept.outline(outlined{shape, width}); area.IsNull() || s.pen.opacity < 1 {
		s.StrokeShape(shape, color, width)
	} else {
		s.fillWith(color)
		s.fill.Invoke(area)
	}
}

// Gradient and Glow stretch a gradient one unit across, so that one object
// serves every place and size.
func (s *surface) Gradient(x, y, width, height float64, top, bottom engine.Color) {
	s.Save()
	s.transform.Invoke(width, 0, 0, height, x, y)
	s.setFill.Invoke(s.kept.fades.Get(fade{top: top, bottom: bottom}))
	s.fillRect.Invoke(0, 0, 1, 1)
	s.blank = false
	s.Restore()
}

func (s *surface) Glow(x, y, radiusX, radiusY float64, color engine.Color) {
	s.Save()
	s.transform.Invoke(radiusX, 0, 0, radiusY, x, y)
	s.setFill.Invoke(s.kept.glows.Get(color))
	s.fillRect.Invoke(-1, -1, 2, 2)
	s.blank = false
	s.Restore()
}

func (s *surface) Text(text string, x, y float64, style engine.TextStyle) {
	if style.Size <= 0 {
		return
	}
	if style.Align != s.pen.align {
		s.setAlign.Invoke(s.kept.aligns[style.Align])
		s.pen.align = style.Align
	}
	zoom := float64(style.Size) / fontSize
	words, maxWidth := s.kept.texts.Get(text), js.Undefined()
	if style.MaxWidth > 0 {
		maxWidth = js.ValueOf(style.MaxWidth / zoom)
	}
	s.scale.Invoke(zoom, zoom)
	if style.Outline && s.strokeWith(engine.Ink, fontSize/5) {
		s.strokeText.Invoke(words, x/zoom, y/zoom, maxWidth)
	}
	s.fillWith(style.Color)
	s.fillText.Invoke(words, x/zoom, y/zoom, maxWidth)
	s.scale.Invoke(1/zoom, 1/zoom)
}

// Layer keeps nothing here. A screen does.
func (s *surface) Layer(_ engine.Layer, paint func(engine.Surface)) {
	s.Save()
	paint(s)
	s.Restore()
}

func (s *surface) fillWith(color engine.Color) {
	s.blank = false
	if color != s.pen.fill {
		s.setFill.Invoke(s.kept.color(color))
		s.pen.fill = color
	}
}

// strokeWith reports whether there is a line to draw. A context would ignore
// any other width, and draw with the one before.
func (s *surface) strokeWith(color engine.Color, width float64) bool {
	if !(width > 0) || math.IsInf(width, 0) {
		return false
	}
	s.blank = false
	if color != s.pen.stroke {
		s.setStroke.Invoke(s.kept.color(color))
		s.pen.stroke = color
	}
	if width != s.pen.width {
		s.setWidth.Invoke(width)
		s.pen.width = width
	}
	return true
}
