package browser

import "syscall/js"

// frames is the one requestAnimationFrame loop. It runs while there is a game
// to draw or a pad to poll.
type frames struct {
	ask       js.Value // requestAnimationFrame, bound to the one callback
	requested bool
	gameBegun bool
	halted    bool // by a host that owns the pause

	previous, now float64 // timestamps
}

func (p *Page) prepareFrames() {
	work := p.frame
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.frames.requested = false
		p.frames.previous, p.frames.now = p.frames.now, args[0].Float()
		p.Guard(work)
		return nil
	})
	p.frames.ask = p.window.Get("requestAnimationFrame").Call("bind", p.window, callback)
}

func (f *frames) request() {
	if !f.requested && !f.halted {
		f.ask.Invoke()
		f.requested = true
	}
}

// halt ends the loop, or starts it again.
func (f *frames) halt(halted bool) {
	f.halted = halted
	f.request()
}

func (p *Page) frame() {
	switch {
	case p.frames.halted: // this frame was requested before the halt
	case p.frames.gameBegun && !p.stopped:
		p.session.Frame(p.frames.now) // which calls beginFrame first
	case len(p.pads.present) > 0:
		p.frames.request()
		p.pollPads()
	}
}

// beginFrame is the Session's RequestFrame. Once the next frame is safe, it
// takes in what has to be polled or has waited for a frame.
func (p *Page) beginFrame() {
	p.frames.request()
	p.stage.applySize(p.session)
	p.pollPads()
}
