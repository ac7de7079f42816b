package controls

import (
	"math"

	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// padReading is the state of a pad, as the browser numbers it.
type padReading struct {
	buttons []bool
	axes    []float64
}

// otherPad makes a pad of unknown layout act as a standard one: each part that
// the player has bound presses the standard button of the same action.
type otherPad struct {
	name string

	wires    []wire
	study    *study
	studyFor *capture
}

type wire struct {
	from keymap.Part
	to   buttonSet
	down bool
}

// bind takes the pad's bindings from the settings.
func (o *otherPad) bind(settings store.Settings) {
	own := settings.OtherPads.For(o.name)
	o.wires = nil
	for index := range buttonCount {
		for _, input := range own.Inputs(settings.Pad.Action(keymap.Button(index))) {
			part, _ := input.Part()
			o.wires = append(o.wires, wire{from: part, to: 1 << index})
		}
	}
}

// bound reports whether any of the pad does anything.
func (o *otherPad) bound() bool { return len(o.wires) > 0 }

// readOther returns the standard buttons that are down on a pad, and any part of
// it that has just been pressed and let go, to be given to [Router.Offer].
func (r *Router) readOther(pad *otherPad, reading padReading, at float64) (down buttonSet, used keymap.Input) {
	if pad.study == nil {
		pad.study = newStudy(reading)
	}
	if pad.studyFor != r.capture { // the press that began a capture is no answer to it
		pad.studyFor = r.capture
		pad.study.ignoreWhatIsDown()
	}
	used = pad.study.follow(reading, at)
	if r.capture != nil && r.capture.pad {
		return 0, used
	}
	for i := range pad.wires {
		wire := &pad.wires[i]
		if wire.down = reading.has(wire.from, wire.down); wire.down {
			down |= wire.to
		}
	}
	return down, used
}

// offer gives a part of a pad to the capture that waits for one, if any does.
func (r *Router) offer(part keymap.Input) {
	if r.capture != nil && r.capture.pad {
		r.endCapture(part)
	}
}

// has reports whether a part is down. It needs no resting position, which a
// browser may not report until the axis has moved.
func (r padReading) has(part keymap.Part, wasDown bool) bool {
	if part.Kind == keymap.RawButton {
		return part.Index < len(r.buttons) && r.buttons[part.Index]
	}
	if part.Index >= len(r.axes) {
		return false
	}
	value := r.axes[part.Index]
	switch part.Kind {
	case keymap.AxisPlus:
		return engaged(value, wasDown) && !hatAtRest(value)
	case keymap.AxisMinus:
		return engaged(-value, wasDown) && !hatAtRest(value)
	}
	position, pushed := hatPosition(value)
	turn := (position - 2*int(part.Kind-keymap.HatUp) + hatPositions) % hatPositions
	return pushed && (turn <= 1 || turn == hatPositions-1) // a diagonal counts for both sides
}

// A hat switch spreads its positions evenly from -1, for up, clockwise to 1. At
// rest it reads outside that range.
const hatPositions = 8

func hatAtRest(value float64) bool { return math.Abs(value) > 1.1 }

func hatPosition(value float64) (position int, pushed bool) {
	exact := (value + 1) / 2 * (hatPositions - 1)
	nearest := math.Round(exact)
	return int(nearest), math.Abs(exact-nearest) < 0.1 && !hatAtRest(value)
}
