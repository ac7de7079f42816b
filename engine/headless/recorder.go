package headless

import (
	"fmt"
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Call is one call to a Surface.
type Call struct {
	Name  string
	Args  [6]float64
	Color engine.Color
	Text  string // the text, shape or layer's name
}

// Recorder is a Surface that keeps the calls of the latest frame. It panics
// on a number that is not finite, which a browser would drop in silence.
type Recorder struct {
	Calls  []Call
	layers map[engine.Layer]bool
}

// Count returns how many of the frame's calls have this name.
func (r *Recorder) Count(name string) int {
	count := 0
	for _, call := range r.Calls {
		if call.Name == name {
			count++
		}
	}
	return count
}

func (r *Recorder) add(name string, color engine.Color, text string, args ...float64) {
	call := Call{Name: name, Color: color, Text: text}
	copy(call.Args[:], args)
	for _, arg := range args {
		if math.IsNaN(arg) || math.IsInf(arg, 0) {
			panic(fmt.Sprintf("%s was given %v", name, call.Args))
		}
	}
	r.Calls = append(r.Calls, call)
}

// Clear begins a new frame.
func (r *Recorder) Clear(width, height int) {
	r.Calls = r.Calls[:0]
	r.add("Clear", 0, "", float64(width), float64(height))
}

// Layer records one call, as a cached picture costs. The picture is painted
// once, on a Recorder of its own.
func (r *Recorder) Layer(layer engine.Layer, paint func(engine.Surface)) {
	if r.layers == nil {
		r.layers = map[engine.Layer]bool{}
	}
	if !r.layers[layer] {
		r.layers[layer] = true
		paint(&Recorder{})
	}
	r.add("Layer", layer.Tint, layer.Name)
}

// The rest of engine.Surface: each records itself under its own name.

func (r *Recorder) SetTransform(scale, x, y float64) { r.add("SetTransform", 0, "", scale, x, y) }
func (r *Recorder) Save()                            { r.add("Save", 0, "") }
func (r *Recorder) Restore()                         { r.add("Restore", 0, "") }
func (r *Recorder) Translate(x, y float64)           { r.add("Translate", 0, "", x, y) }
func (r *Recorder) Rotate(radians float64)           { r.add("Rotate", 0, "", radians) }
func (r *Recorder) Scale(x, y float64)               { r.add("Scale", 0, "", x, y) }
func (r *Recorder) Opacity(opacity float64)          { r.add("Opacity", 0, "", opacity) }
func (r *Recorder) ClipRect(x, y, w, h float64)      { r.add("ClipRect", 0, "", x, y, w, h) }
func (r *Recorder) BeginPath()                       { r.add("BeginPath", 0, "") }
func (r *Recorder) MoveTo(x, y float64)              { r.add("MoveTo", 0, "", x, y) }
func (r *Recorder) LineTo(x, y float64)              { r.add("LineTo", 0, "", x, y) }
func (r *Recorder) QuadTo(cx, cy, x, y float64)      { r.add("QuadTo", 0, "", cx, cy, x, y) }
func (r *Recorder) ClosePath()                       { r.add("ClosePath", 0, "") }
func (r *Recorder) Fill(color engine.Color)          { r.add("Fill", color, "") }

func (r *Recorder) Arc(x, y, radiusX, radiusY, from, to float64) {
	r.add("Arc", 0, "", x, y, radiusX, radiusY, from, to)
}

func (r *Recorder) Stroke(color engine.Color, width float64) { r.add("Stroke", color, "", width) }

func (r *Recorder) FillRect(x, y, w, h float64, color engine.Color) {
	r.add("FillRect", color, "", x, y, w, h)
}

func (r *Recorder) FillShape(shape engine.Shape, color engine.Color) {
	r.add("FillShape", color, string(shape))
}

func (r *Recorder) StrokeShape(shape engine.Shape, color engine.Color, width float64) {
	r.add("StrokeShape", color, string(shape), width)
}

func (r *Recorder) Gradient(x, y, w, h float64, top, _ engine.Color) {
	r.add("Gradient", top, "", x, y, w, h)
}

func (r *Recorder) Glow(x, y, radiusX, radiusY float64, color engine.Color) {
	r.add("Glow", color, "", x, y, radiusX, radiusY)
}

func (r *Recorder) Text(text string, x, y float64, style engine.TextStyle) {
	r.add("Text", style.Color, text, x, y, float64(style.Size))
}
