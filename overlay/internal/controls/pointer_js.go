package controls

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

func (d *Devices) hearPointers() {
	if web.Matches("(pointer: coarse)") {
		d.last = Touch
	}
	// A change of device rewords the hints and shows or hides the touch buttons,
	// which moves things from under the pointer. So it waits until the press has
	// been heard: in play as it goes down, and elsewhere at its click.
	var pointer Device
	var onScreen, shifted bool // of the latest press
	d.events.ListenFirst("pointerdown", func(event js.Value) {
		pointer = Touch
		if d.byMouse = event.Get("pointerType").String() == "mouse"; d.byMouse {
			pointer = Keyboard
		}
		onScreen = !d.live()
		shifted = !onScreen && pointer != d.last
		// In an iframe, a press whose default is prevented would leave the keys
		// with the page outside.
		if !web.Document().Call("hasFocus").Bool() {
			js.Global().Call("focus")
		}
	})
	d.events.Listen(js.Global(), "pointerdown", func(js.Value) {
		if shifted {
			d.use(pointer)
		}
	})
	d.events.ListenFirst("pointercancel", func(js.Value) { onScreen, shifted = false, false })
	d.events.ListenFirst("click", func(event js.Value) {
		if onScreen {
			d.use(pointer)
		} else if shifted && byPointer(event) { // it is on whatever has moved there
			event.Call("stopPropagation")
			event.Call("preventDefault")
		}
		onScreen, shifted = false, false
	})
}

// byPointer tells a real click from one that a key or a script made.
func byPointer(click js.Value) bool { return click.Get("detail").Truthy() }

// hearTaps listens on the play surface, which may lie over the canvas, and on
// the canvas, if that is not inside it.
func (d *Devices) hearTaps(canvas js.Value) {
	const mainButton = 0
	tap := func(event js.Value) {
		onControl := event.Get("target").Call("closest", "button, a").Truthy()
		if onControl || event.Get("button").Int() != mainButton || !d.focusPlaySurface() {
			return
		}
		event.Call("preventDefault") // a quick second tap selects no text
		box := canvas.Call("getBoundingClientRect")
		x := event.Get("clientX").Float() - box.Get("left").Float()
		y := event.Get("clientY").Float() - box.Get("top").Float()
		d.session.Controls.Tap(x, y, event.Get("timeStamp").Float())
	}
	d.events.Listen(d.playSurface, "pointerdown", tap)
	if !d.playSurface.Call("contains", canvas).Bool() {
		d.events.Listen(canvas, "pointerdown", tap)
	}
}
