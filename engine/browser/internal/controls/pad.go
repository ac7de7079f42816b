package controls

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// Buttons has a bit for each button of the standard mapping that is down.
type Buttons uint16

// ButtonCount is how many buttons are read.
const ButtonCount = 16

const (
	buttonA   Buttons = 1 << 0
	buttonB   Buttons = 1 << 1
	dpadUp    Buttons = 1 << 12
	dpadDown  Buttons = 1 << 13
	dpadLeft  Buttons = 1 << 14
	dpadRight Buttons = 1 << 15
	dpad              = dpadUp | dpadDown | dpadLeft | dpadRight
)

// A stick engages further out than it lets go, so that it does not chatter.
const (
	stickEngages = 0.55
	stickLetsGo  = 0.35
)

// Stick returns the d-pad buttons that a stick's position stands for.
func (r *Router) Stick(x, y float64) Buttons {
	pushed := func(direction Buttons, travel float64) Buttons {
		if travel > stickEngages || travel > stickLetsGo && r.buttons&direction != 0 {
			return direction
		}
		return 0
	}
	return pushed(dpadLeft, -x) | pushed(dpadRight, x) | pushed(dpadUp, -y) | pushed(dpadDown, y)
}

// AlreadyDown marks buttons as down without pressing them: the press that
// followed a link must not also work the page that it led to.
func (r *Router) AlreadyDown(buttons Buttons) { r.buttons = buttons }

// Pressing reports whether any of the buttons is newly down.
func (r *Router) Pressing(buttons Buttons) bool { return buttons&^r.buttons != 0 }

// Pad takes what is down on all the pads together, once a frame.
func (r *Router) Pad(buttons Buttons, at float64) {
	r.menu.follow(r.state(), at)
	changed := buttons ^ r.buttons
	r.buttons = buttons
	for index := range ButtonCount {
		switch button := Buttons(1) << index; {
		case changed&button == 0:
		case buttons&button == 0:
			r.release(store.Button(index), at)
		default:
			r.buttonDown(store.Button(index), button, at)
		}
	}
	if r.state().Live() || r.capture != nil {
		buttons = 0
	}
	r.menu.repeat(buttons, at)
}

func (r *Router) buttonDown(input store.Input, button Buttons, at float64) {
	state, action := r.state(), r.pad.Action(input)
	move, isMove := moveOf(button)
	switch {
	case r.capture != nil && r.capture.pad:
		r.endCapture(input)
	case r.capture != nil:
		r.endCapture("")
	case isMove && !state.Live():
		r.menu.press(move, button, at)
	case r.session == nil || action == engine.NoAction:
	case action == engine.Pause && (state == engine.Ready || state.Over()):
		r.press(input, engine.Start, at)
	case state.Live() || !isGameAction(action):
		r.press(input, action, at)
	}
}
