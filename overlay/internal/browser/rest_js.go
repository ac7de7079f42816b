package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Times are in milliseconds.
const (
	// A settled picture goes on moving for so long after a touch, and is painted
	// for a moment after any other change. A paused one does not move.
	afterTouch, afterChange = 3000, 200
	// No event tells of every change of pixel ratio, so a resting stage is looked at this often.
	glanceEvery = 1000
)

// rest stops the frames of a game that is settled and that nobody is touching.
type rest struct {
	game      *mounted
	remaining float64 // of frames, before it rests
	glancing  bool
}

func (r *rest) start(game *mounted) {
	r.game, r.remaining = game, afterChange
	stir := game.page.Events.Callback(func(js.Value) { r.stir(afterTouch) })
	for _, event := range []string{"keydown", "pointerdown", "pointermove", "click", "input", "pageshow"} {
		js.Global().Call("addEventListener", event, stir, map[string]any{"capture": true, "passive": true})
	}
}

// stir is for anything that may change the picture.
func (r *rest) stir(span float64) {
	if r.game.running {
		r.remaining = max(r.remaining, span)
		r.game.page.frames.Request()
	}
}

// skipsFrame reports whether the game is at rest, and this frame can be left out.
func (r *rest) skipsFrame() bool {
	const longestFrame = 50 // the first frame after a rest comes long after the last
	session, frames := r.game.session, r.game.page.frames
	if session.State() == engine.Paused {
		r.remaining = min(r.remaining, afterChange)
	}
	if r.remaining > 0 || !session.Settled() || r.game.stage.Stale() {
		r.remaining -= min(frames.Now-frames.Previous, longestFrame)
		return false
	}
	if !r.glancing {
		r.glancing = true
		r.game.page.Events.After(glanceEvery, func() {
			r.glancing = false
			frames.Request()
		})
	}
	return true
}
