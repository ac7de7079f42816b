package stage

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Stage keeps the canvas's backing store in step with its box.
type Stage struct {
	canvas    js.Value
	screen    *screen
	size      engine.Size
	wake      func()
	sharpness sharpness
	// readRatio is bound once, since a name is decoded each time it is passed.
	readRatio js.Value

	cssWidth, cssHeight, pixelRatio float64
	// stale waits for the next frame. Resizing blanks a canvas, and an observer
	// runs after this frame's drawing, so doing it there would flicker.
	stale         bool
	width, height int
}

// New takes over a canvas, and calls wake when that has become [Stage.Stale]. It
// panics if the browser cannot draw on one.
func New(events *web.Events, canvas js.Value, size engine.Size, wake func()) *Stage {
	s := &Stage{canvas: canvas, screen: newScreen(events, canvas), size: size, wake: wake, sharpness: newSharpness()}
	s.readRatio = js.Global().Get("Reflect").Get("get").Call("bind", nil, js.Global(), "devicePixelRatio")
	measure := func(js.Value) { s.measured(canvas.Call("getBoundingClientRect")) }
	measure(js.Undefined())

	onResize := events.Callback(func(entries js.Value) {
		s.measured(entries.Index(entries.Length() - 1).Get("contentRect"))
	})
	if web.Attempt(func() { web.Member(js.Global(), "ResizeObserver").New(onResize).Call("observe", canvas) }) != nil {
		events.Listen(js.Global(), "resize", measure)
	}

	events.Listen(canvas, "contextrestored", func(js.Value) {
		s.screen.reset()
		s.stale = true
		wake()
	})
	return s
}

// Surface returns what to draw on.
func (s *Stage) Surface() engine.Surface { return s.screen }

func (s *Stage) measured(box js.Value) {
	s.cssWidth, s.cssHeight, s.stale = box.Get("width").Float(), box.Get("height").Float(), true
	s.wake()
}

// Stale reports whether the picture has to be drawn again, though nothing in it has moved.
func (s *Stage) Stale() bool { return s.stale || s.readRatio.Invoke().Float() != s.pixelRatio }

// NoteFrame takes the milliseconds since the last frame of play. While frames
// are late, the backing store steps down.
func (s *Stage) NoteFrame(gap float64) {
	before := s.sharpness.step
	s.sharpness.note(gap)
	s.stale = s.stale || s.sharpness.step != before
}

// ApplySize reads the pixel ratio every frame, which takes no layout. A media
// query for it misses a change made by the device emulation in devtools.
func (s *Stage) ApplySize(session *engine.Session) {
	if !s.Stale() {
		return
	}
	s.stale, s.pixelRatio = false, s.readRatio.Invoke().Float()
	zoom := min(s.cssWidth/float64(s.size.Width), s.cssHeight/float64(s.size.Height))
	width, height := session.Stage.Resize(s.cssWidth, s.cssHeight, s.sharpness.pixelRatio(s.pixelRatio, zoom))
	if width != s.width || height != s.height {
		s.width, s.height = width, height
		s.canvas.Set("width", width)
		s.canvas.Set("height", height)
		s.screen.reset()
	}
}
