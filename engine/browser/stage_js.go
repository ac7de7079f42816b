package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// stage keeps the canvas's backing store in step with its box.
type stage struct {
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

func (p *Page) followSize(canvas js.Value, screen *screen) {
	s := &p.stage
	s.canvas, s.screen = canvas, screen
	s.readRatio = p.window.Get("Reflect").Get("get").Call("bind", nil, p.window, "devicePixelRatio")
	measure := func(js.Value) { s.measured(canvas.Call("getBoundingClientRect")) }
	measure(js.Undefined())

	onResize := p.callback(func(entries js.Value) { s.measured(entries.Index(entries.Length() - 1).Get("contentRect")) })
	if attempt(func() { member(p.window, "ResizeObserver").New(onResize).Call("observe", canvas) }) != nil {
		p.Listen(p.window, "resize", measure)
	}

	p.Listen(canvas, "contextrestored", func(js.Value) { screen.reset() })
}

func (s *stage) measured(box js.Value) {
	s.cssWidth, s.cssHeight, s.stale = box.Get("width").Float(), box.Get("height").Float(), true
}

// applySize reads the pixel ratio every frame, which takes no layout. A media
// query for it misses a change made by the device emulation in devtools.
func (s *stage) applySize(session *engine.Session) {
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
