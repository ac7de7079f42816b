// Package stage draws on the page's canvas, through Canvas 2D.
package stage

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Stage keeps the canvas's backing store in step with its box.
type Stage struct {
	canvas js.Value
	screen *screen
	// readRatio is bound once, since a name is decoded each time it is passed.
	readRatio js.Value

	cssWidth, cssHeight, pixelRatio float64
	// stale waits for the next frame. Resizing blanks a canvas, and an observer
	// runs after this frame's drawing, so doing it there would flicker.
	stale         bool
	width, height int
}

// New takes over a canvas. It panics if the browser cannot draw on one.
func New(events *web.Events, canvas js.Value) *Stage {
	s := &Stage{canvas: canvas, screen: newScreen(events, canvas)}
	s.readRatio = js.Global().Get("Reflect").Get("get").Call("bind", nil, js.Global(), "devicePixelRatio")
	measure := func(js.Value) { s.measured(canvas.Call("getBoundingClientRect")) }
	measure(js.Undefined())

	onResize := events.Callback(func(entries js.Value) {
		s.measured(entries.Index(entries.Length() - 1).Get("contentRect"))
	})
	if web.Attempt(func() { web.Member(js.Global(), "ResizeObserver").New(onResize).Call("observe", canvas) }) != nil {
		events.Listen(js.Global(), "resize", measure)
	}

	events.Listen(canvas, "contextrestored", func(js.Value) { s.screen.reset() })
	return s
}

// Surface returns what to draw on.
func (s *Stage) Surface() engine.Surface { return s.screen }

func (s *Stage) measured(box js.Value) {
	s.cssWidth, s.cssHeight, s.stale = box.Get("width").Float(), box.Get("height").Float(), true
}

// ApplySize reads the pixel ratio every frame, which takes no layout. A media
// query for it misses a change made by the device emulation in devtools.
func (s *Stage) ApplySize(session *engine.Session) {
	pixelRatio := s.readRatio.Invoke().Float()
	if !s.stale && pixelRatio == s.pixelRatio {
		return
	}
	s.stale, s.pixelRatio = false, pixelRatio
	width, height := session.Stage.Resize(s.cssWidth, s.cssHeight, pixelRatio)
	if width != s.width || height != s.height {
		s.width, s.height = width, height
		s.canvas.Set("width", width)
		s.canvas.Set("height", height)
		s.screen.reset()
	}
}
