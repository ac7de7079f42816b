package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
)

// hud holds each field's elements, so that a frame has nothing to look up.
type hud struct {
	readouts map[string]*readout
	// Stamina changes in most frames, so a bar's strings are converted once.
	numbers, scales [101]js.Value // "0" to "100", and "0% 100%" to "100% 100%"
}

type readout struct {
	box               element
	text              liveText
	setScales         []js.Value // of a bar's fill and any trail; unlike a width, a scale takes no layout
	empty, zero, full bool
}

func newHUD(def engine.Definition) *hud {
	h := &hud{readouts: map[string]*readout{}}
	for percent := range h.scales {
		h.numbers[percent] = js.ValueOf(strconv.Itoa(percent))
		h.scales[percent] = js.ValueOf(strconv.Itoa(percent) + "% 100%")
	}
	for _, field := range def.Fields() {
		box := find(`[data-readout="` + field.Name + `"]`)
		r := &readout{box: box, text: newLiveText(box.find("[data-hud]")), empty: true}
		for _, bar := range box.findAll(".fill, .trail") {
			r.setScales = append(r.setScales, setter(bar.Get("style"), "scale"))
		}
		h.readouts[field.Name] = r
	}
	return h
}

func (h *hud) write(name string, reading engine.Reading) {
	r := h.readouts[name]
	if reading.Fill > 0 { // a bar, whose text is its fill
		r.text.setConverted(h.numbers[reading.Fill])
	} else {
		r.text.set(reading.Text)
	}
	for _, setScale := range r.setScales {
		setScale.Invoke(h.scales[reading.Fill])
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
