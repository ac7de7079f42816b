package picture

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Raster is an [engine.Surface] that paints pixels. It has no font, and letters nothing.
type Raster struct {
	Image *image.RGBA
	path
	whole rasterState // as each frame begins
	state rasterState
	saved []rasterState
}

type rasterState struct {
	transform rasterx.Matrix2D // to pixels
	opacity   float64
	clip      image.Rectangle
}

// RasterSize is that of a stage's picture, at some width in pixels.
func RasterSize(stage engine.Size, width int) image.Point {
	return image.Pt(width, width*stage.Height/stage.Width)
}

// NewRaster returns a blank picture of a stage, at some width in pixels.
func NewRaster(stage engine.Size, width int) *Raster {
	pixels := image.NewRGBA(image.Rectangle{Max: RasterSize(stage, width)})
	scale := float64(width) / float64(stage.Width)
	whole := rasterState{transform: rasterx.Identity.Scale(scale, scale), opacity: 1, clip: pixels.Rect}
	return &Raster{Image: pixels, whole: whole, state: whole}
}

// Clear begins a new frame.
func (r *Raster) Clear(_, _ int) {
	clear(r.Image.Pix)
	r.state, r.saved = r.whole, nil
}

// SetTransform does nothing: the stage fills the picture.
func (r *Raster) SetTransform(_, _, _ float64) {}

// Save remembers the transform, opacity and clip.
func (r *Raster) Save() { r.saved = append(r.saved, r.state) }

// Restore undoes every change since the matching Save, if there was one.
func (r *Raster) Restore() {
	if last := len(r.saved) - 1; last >= 0 {
		r.state, r.saved = r.saved[last], r.saved[:last]
	}
}

// Translate moves the origin.
func (r *Raster) Translate(x, y float64) { r.state.transform = r.state.transform.Translate(x, y) }

// Rotate turns what is drawn next.
func (r *Raster) Rotate(radians float64) { r.state.transform = r.state.transform.Rotate(radians) }

// Scale resizes what is drawn next.
func (r *Raster) Scale(x, y float64) { r.state.transform = r.state.transform.Scale(x, y) }

// Opacity fades each thing drawn next, relative to the opacity at the last Save.
func (r *Raster) Opacity(opacity float64) {
	if last := len(r.saved) - 1; last >= 0 {
		opacity *= r.saved[last].opacity
	}
	r.state.opacity = opacity
}

// ClipRect confines what is drawn next to the upright box round a rectangle.
func (r *Raster) ClipRect(x, y, width, height float64) {
	r.state.clip = r.trace(engine.Shape(rectangle(x, y, width, height)), 0).bounds().Intersect(r.state.clip)
}

// Layer paints the layer in place, every time.
func (r *Raster) Layer(_ engine.Layer, paint func(engine.Surface)) {
	r.Save()
	paint(r)
	r.Restore()
}

// Text does nothing.
func (r *Raster) Text(string, float64, float64, engine.TextStyle) {}

// Fill paints the inside of the path.
func (r *Raster) Fill(c engine.Color) { r.FillShape(engine.Shape(r.path), c) }

// Stroke paints along the path.
func (r *Raster) Stroke(c engine.Color, width float64) { r.StrokeShape(engine.Shape(r.path), c, width) }

// FillRect fills a rectangle.
func (r *Raster) FillRect(x, y, width, height float64, c engine.Color) {
	r.FillShape(engine.Shape(rectangle(x, y, width, height)), c)
}

// FillShape fills a shape.
func (r *Raster) FillShape(shape engine.Shape, c engine.Color) {
	r.paint(r.trace(shape, 0), image.NewUniform(r.between(c, c, 0)))
}

// StrokeShape strokes a shape.
func (r *Raster) StrokeShape(shape engine.Shape, c engine.Color, width float64) {
	if width > 0 {
		r.paint(r.trace(shape, width), image.NewUniform(r.between(c, c, 0)))
	}
}

// Gradient fills a rectangle that fades from top to bottom.
func (r *Raster) Gradient(x, y, width, height float64, top, bottom engine.Color) {
	r.shade(engine.Shape(rectangle(x, y, width, height)), func(_, down float64) color.NRGBA {
		return r.between(top, bottom, (down-y)/height)
	})
}

// Glow fills an ellipse that fades to nothing at its edge.
func (r *Raster) Glow(x, y, radiusX, radiusY float64, c engine.Color) {
	r.shade(engine.Shape(rectangle(x-radiusX, y-radiusY, 2*radiusX, 2*radiusY)), func(across, down float64) color.NRGBA {
		return r.between(c, c.Alpha(0), math.Hypot((across-x)/radiusX, (down-y)/radiusY))
	})
}

// between returns the colour that is some share of the way from one to another, at the opacity in force.
func (r *Raster) between(from, to engine.Color, share float64) color.NRGBA {
	share = min(max(share, 0), 1)
	channel := func(shift int) float64 {
		return float64(uint8(from>>shift))*(1-share) + float64(uint8(to>>shift))*share
	}
	const transparency, red, green, blue = 24, 16, 8, 0
	alpha := (255 - channel(transparency)) * min(max(r.state.opacity, 0), 1)
	round := func(value float64) uint8 { return uint8(value + 0.5) }
	return color.NRGBA{round(channel(red)), round(channel(green)), round(channel(blue)), round(alpha)}
}

// shade fills a shape with the colour that each of its own points has.
func (r *Raster) shade(shape engine.Shape, at func(x, y float64) color.NRGBA) {
	area, back := r.trace(shape, 0), r.state.transform.Invert()
	colours := image.NewNRGBA(area.bounds().Intersect(r.state.clip))
	for y := colours.Rect.Min.Y; y < colours.Rect.Max.Y; y++ {
		for x := colours.Rect.Min.X; x < colours.Rect.Max.X; x++ {
			colours.SetNRGBA(x, y, at(back.Transform(float64(x)+0.5, float64(y)+0.5)))
		}
	}
	r.paint(area, colours)
}

func (r *Raster) paint(area *polygons, colours image.Image) {
	if box := area.bounds().Intersect(r.state.clip); !box.Empty() {
		draw.DrawMask(r.Image, box, colours, box.Min, area.mask(box), image.Point{}, draw.Over)
	}
}

// trace returns the outline in pixels of a shape or, given a width, of its stroke.
// Like a browser, it draws as much of a faulty shape as it can read.
func (r *Raster) trace(shape engine.Shape, width float64) *polygons {
	var data oksvg.PathCursor
	_ = data.CompilePath(string(shape))

	// The library works to a 64th of a unit, so it is given the shape at about the size that it will have.
	m := r.state.transform
	zoom := max(math.Hypot(m.A, m.B), math.Hypot(m.C, m.D), 1)
	area := &polygons{transform: m.Scale(1/zoom, 1/zoom)}
	var pen rasterx.Adder = rasterx.NewFiller(0, 0, area)
	if width > 0 {
		stroker := rasterx.NewStroker(0, 0, area)
		stroker.SetStroke(fixed.Int26_6(width*zoom*64), 0, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		pen = stroker
	}
	data.AddTo(&rasterx.MatrixAdder{Adder: pen, M: rasterx.Identity.Scale(zoom, zoom)})
	return area
}
