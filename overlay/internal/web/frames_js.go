package web

import "syscall/js"

// Frames is the one requestAnimationFrame loop. It runs for as long as each
// frame requests the next.
type Frames struct {
	Previous, Now float64 // timestamps

	ask               js.Value // requestAnimationFrame, bound to the one callback
	requested, halted bool
}

// NewFrames returns a loop that has not started.
func NewFrames(events *Events, work func()) *Frames {
	f := &Frames{}
	callback := js.FuncOf(func(_ js.Value, args []js.Value) any {
		f.requested = false
		f.Previous, f.Now = f.Now, args[0].Float()
		if !f.halted { // or it was requested before the halt
			events.Guard(work)
		}
		return nil
	})
	f.ask = js.Global().Get("requestAnimationFrame").Call("bind", js.Global(), callback)
	return f
}

// Request asks for one more frame.
func (f *Frames) Request() {
	if !f.requested && !f.halted {
		f.ask.Invoke()
		f.requested = true
	}
}

// Halt ends the loop, or starts it again.
func (f *Frames) Halt(halted bool) {
	f.halted = halted
	f.Request()
}
