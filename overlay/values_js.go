package overlay

import (
	"syscall/js"
	"unsafe"
)

// offerValues tells the loader where the Session is, once the inspector is on.
// From there, static/values/values.js reads the game out of the program's
// memory for the console. Go never moves what is on its heap.
func offerValues(g *gamePage) {
	toggle := find("#inspect")
	offer := func(js.Value) {
		if toggle.checked() {
			where := map[string]any{"detail": unsafe.Pointer(g.session)}
			js.Global().Call("dispatchEvent", js.Global().Get("CustomEvent").New("arcade-inspect", where))
		}
	}
	offer(js.Undefined())
	g.on(toggle, "change", offer)
}
