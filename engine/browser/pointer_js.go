package browser

import "syscall/js"

func (p *Page) hearPointers() {
	if p.matches("(pointer: coarse)") {
		p.device = Touch
	}
	// A change of device rewords the hints and shows or hides the touch buttons,
	// which moves things from under the pointer. So it waits until the press has
	// been heard: in play as it goes down, and elsewhere at its click.
	var pointer Device
	var onScreen, shifted bool // of the latest press
	capture := func(event string, listener func(js.Value)) {
		p.window.Call("addEventListener", event, p.callback(listener), true)
	}
	capture("pointerdown", func(event js.Value) {
		pointer = Touch
		if event.Get("pointerType").String() == "mouse" {
			pointer = Keyboard
		}
		onScreen = p.session == nil || !p.session.State().Live()
		shifted = !onScreen && pointer != p.device
		// In an iframe, a press whose default is prevented would leave the keys
		// with the page outside.
		if !p.document.Call("hasFocus").Bool() {
			p.window.Call("focus")
		}
	})
	p.Listen(p.window, "pointerdown", func(js.Value) {
		if shifted {
			p.useDevice(pointer)
		}
	})
	capture("pointercancel", func(js.Value) { onScreen, shifted = false, false })
	capture("click", func(event js.Value) {
		if onScreen {
			p.useDevice(pointer)
		} else if shifted && byPointer(event) { // it is on whatever has moved there
			event.Call("stopPropagation")
			event.Call("preventDefault")
		}
		onScreen, shifted = false, false
	})
	p.followClickedFocus()
}

// followClickedFocus notes where a click leaves the focus. The player did not
// put it there, and expects Enter to do what the screen says.
func (p *Page) followClickedFocus() {
	p.Listen(p.window, "click", func(event js.Value) {
		if byPointer(event) {
			p.clicked = p.document.Get("activeElement")
		}
	})
	p.Listen(p.window, "focusin", func(js.Value) { p.clicked = js.Undefined() })
}

// byPointer tells a real click from one that a key or a script made.
func byPointer(click js.Value) bool { return click.Get("detail").Truthy() }

// hearTaps listens on the play surface, which may lie over the canvas, and on
// the canvas, if that is not inside it.
func (p *Page) hearTaps(canvas js.Value) {
	const mainButton = 0
	tap := func(event js.Value) {
		onControl := event.Get("target").Call("closest", "button, a").Truthy()
		if onControl || event.Get("button").Int() != mainButton || !p.focusPlaySurface() {
			return
		}
		event.Call("preventDefault") // a quick second tap selects no text
		box := canvas.Call("getBoundingClientRect")
		x := event.Get("clientX").Float() - box.Get("left").Float()
		y := event.Get("clientY").Float() - box.Get("top").Float()
		p.session.Controls.Tap(x, y, event.Get("timeStamp").Float())
	}
	p.Listen(p.playSurface, "pointerdown", tap)
	if !p.playSurface.Call("contains", canvas).Bool() {
		p.Listen(canvas, "pointerdown", tap)
	}
}
