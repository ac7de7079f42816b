package browser

import "syscall/js"

func (p *Page) hearPointers() {
	if p.matches("(pointer: coarse)") {
		p.device = Touch
	}
	p.window.Call("addEventListener", "pointerdown", p.callback(func(event js.Value) {
		if event.Get("pointerType").String() == "mouse" {
			p.useDevice(Keyboard)
		} else {
			p.useDevice(Touch)
		}
		// In an iframe, a press whose default is prevented would leave the keys
		// with the page outside.
		if !p.document.Call("hasFocus").Bool() {
			p.window.Call("focus")
		}
	}), true)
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
