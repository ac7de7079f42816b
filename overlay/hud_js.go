package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// hud holds each field's elements, so that a frame has nothing to look up.
type hud map[string]*readout

type readout struct {
	box               element
	text              liveText
	bars              []js.Value // the styles of the fill and of its trail
	empty, zero, full bool
}

func newHUD(def engine.Definition) hud {
	h := hud{}
	for _, field := range def.Fields() {
		box := find(`[data-readout="` + field.Name + `"]`)
		r := &readout{box: box, text: newLiveText(box.find("[data-hud]")), empty: true}
		for _, bar := range box.findAll(".fill, .trail") {
			r.bars = append(r.bars, bar.Get("style"))
		}
		h[field.Name] = r
	}
	return h
}

func (h hud) write(name string, reading engine.Reading) {
	r := h[name]
	r.text.set(reading.Text)
	for _, style := range r.bars {
		style.Set("width", reading.Text+"%") // a bar's text is its percentage
	}
	r.mark("data-empty", &r.empty, reading.Text == "")
	r.mark("data-zero", &r.zero, reading.Text == "0")
	r.mark("data-full", &r.full, reading.Fill == 100)
}

func (r *readout) mark(attribute string, was *bool, is bool) {
	if *was != is {
		*was = is
		r.box.flag(attribute, is)
	}
}
