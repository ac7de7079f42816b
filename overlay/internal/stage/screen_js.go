package stage

import (
	"math"
	"slices"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// mostLayers bounds the memory: at 4K, a backdrop is over 30 MB.
const mostLayers = 6

// screen is the surface of the page's canvas. It keeps layers off screen.
type screen struct {
	*surface
	zoom, offsetX, offsetY float64 // this frame's transform
	layers                 []layer // the most recently shown last
	onLayerRestored        js.Func
}

// A layer is a picture, and where on the stage its pixels meet the screen's.
type layer struct {
	key                 engine.Layer
	canvas              js.Value
	x, y, width, height float64
}

func newScreen(events *web.Events, canvas js.Value) *screen {
	context := canvas.Call("getContext", "2d")
	if !context.Truthy() {
		panic("this browser will not draw on a canvas")
	}
	s := &screen{surface: newSurface(context, newKept(context))}
	s.onLayerRestored = events.Callback(func(js.Value) { s.dropLayers(len(s.layers)) })
	return s
}

// reset follows a resize or a restored context, which wipe all that was set.
func (s *screen) reset() {
	s.resetPen()
	s.dropLayers(len(s.layers))
}

func (s *screen) SetTransform(scale, offsetX, offsetY float64) {
	s.zoom, s.offsetX, s.offsetY = scale, offsetX, offsetY
	s.surface.SetTransform(scale, offsetX, offsetY)
}

func (s *screen) Layer(key engine.Layer, paint func(engine.Surface)) {
	var shown layer
	if index := slices.IndexFunc(s.layers, func(l layer) bool { return l.key == key }); index >= 0 {
		shown = s.layers[index]
		s.layers = slices.Delete(s.layers, index, index+1)
	} else if shown = s.paintLayer(key, paint); shown.canvas.IsUndefined() {
		s.surface.Layer(key, paint)
		return
	}
	s.layers = append(s.layers, shown)
	s.dropLayers(max(len(s.layers)-mostLayers, 0))
	// With smoothing on, the least rounding in a shake or a pan turns a copy into
	// a resampling, which takes twenty times as long.
	if s.pen.smoothing != s.pen.warped {
		s.pen.smoothing = s.pen.warped
		s.setSmoothing.Invoke(s.pen.smoothing)
	}
	s.image.Invoke(shown.canvas, shown.x, shown.y, shown.width, shown.height)
	s.blank = false
}

// paintLayer returns the zero layer if the browser will not draw off screen.
func (s *screen) paintLayer(key engine.Layer, paint func(engine.Surface)) layer {
	// Whole device pixels, so that showing it is a plain copy.
	left := math.Floor(s.offsetX + key.X*s.zoom)
	top := math.Floor(s.offsetY + key.Y*s.zoom)
	width := math.Ceil(s.offsetX+(key.X+key.Width)*s.zoom) - left
	height := math.Ceil(s.offsetY+(key.Y+key.Height)*s.zoom) - top

	// A backdrop with nothing under it needs no transparency. It is then a plain
	// copy, and the browser drops the clearing that it covers.
	opaque := s.blank && key.X == -engine.Bleed && key.Y == -engine.Bleed
	var canvas, context js.Value
	if err := web.Attempt(func() {
		canvas = web.Member(js.Global(), "OffscreenCanvas").New(width, height)
		context = canvas.Call("getContext", "2d", map[string]any{"alpha": !opaque})
	}); err != nil || !context.Truthy() {
		return layer{}
	}
	canvas.Call("addEventListener", "contextrestored", s.onLayerRestored)

	picture := newSurface(context, s.kept)
	picture.Translate(s.offsetX-left, s.offsetY-top)
	picture.Scale(s.zoom, s.zoom)
	paint(picture)
	return layer{
		key:    key,
		canvas: canvas,
		x:      (left - s.offsetX) / s.zoom,
		y:      (top - s.offsetY) / s.zoom,
		width:  width / s.zoom,
		height: height / s.zoom,
	}
}

// dropLayers drops the oldest. Emptying each frees its pixels now, and not
// when both languages have collected their garbage.
func (s *screen) dropLayers(count int) {
	for _, dropped := range s.layers[:count] {
		dropped.canvas.Set("width", 0)
	}
	s.layers = slices.Delete(s.layers, 0, count)
}
