package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// hud holds each field's elements, so that a frame has nothing to look up.
type hud struct {
	readouts map[string]*readout
	widths   [101]js.Value // "0%" to "100%"
}

type readout struct {
	box               element
	text              liveText
	bars              []js.Value // the styles of the fill and of its trail
	empty, zero, full bool
}

func newHUD(def engine.Definition) *hud {
	h := &hud{readouts: map[string]*readout{}}
	for percent := range h.widths {
		h.widths[percent] = js.ValueOf(strconv.Itoa(percent) + "%")
	}
	for _, field := range def.Fields() {
		box := find(`[data-readout="` + field.Name + `"]`)
		r := &readout{box: box, text: newLiveText(box.find("[data-hud]")), empty: true}
		for _, bar := range box.findAll(".fill, .trail") {
			r.bars = append(r.bars, bar.Get("style"))
		}
		h.readouts[field.Name] = r
	}
	return h
}

func (h *hud) write(name string, reading engine.Reading) {
	r := h.readouts[name]
	r.text.set(reading.Text)
	for _, style := range r.bars {
		style.Set("width", h.widths[reading.Fill])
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
