package browser

import "syscall/js"

func (p *Page) hearPointers() {
	if p.matches("(pointer: coarse)") {
		p.device = Touch
	}
	// A change of device rewords the hints, which can move a screen's button
	// from under the finger. So outside play it waits for the click.
	var pointer Device
	pressed := false
	capture := func(event string, listener func(js.Value)) {
		p.window.Call("addEventListener", event, p.callback(listener), true)
	}
	capture("pointercancel", func(js.Value) { pressed = false })
	capture("click", func(js.Value) {
		if pressed {
			p.useDevice(pointer)
		}
		pressed = false
	})
	capture("pointerdown", func(event js.Value) {
		pointer = Touch
		if event.Get("pointerType").String() == "mouse" {
			pointer = Keyboard
		}
		live := p.session != nil && p.session.State().Live()
		if pressed = !live; live {
			p.useDevice(pointer)
		}
		// In an iframe, a press whose default is prevented would leave the keys
		// with the page outside.
		if !p.document.Call("hasFocus").Bool() {
			p.window.Call("focus")
		}
	})
}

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
		p.session.Tap(x, y, event.Get("timeStamp").Float())
	}
	p.Listen(p.playSurface, "pointerdown", tap)
	if !p.playSurface.Call("contains", canvas).Bool() {
		p.Listen(canvas, "pointerdown", tap)
	}
}
