package controls

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// buttonSet has a bit for each button of the standard mapping that is down. The
// upper half is a second player's pad.
type buttonSet uint32

// forSecond returns one pad's buttons as the second player's.
func (b buttonSet) forSecond() buttonSet { return b << buttonCount }

// onEither returns what is down on either player's pad, as one pad's buttons.
func (b buttonSet) onEither() buttonSet { return b%(1<<buttonCount) | b>>buttonCount }

// buttonCount is how many buttons are read.
const buttonCount = 16

const (
	buttonA   buttonSet = 1 << 0
	buttonB   buttonSet = 1 << 1
	dpadUp    buttonSet = 1 << 12
	dpadDown  buttonSet = 1 << 13
	dpadLeft  buttonSet = 1 << 14
	dpadRight buttonSet = 1 << 15
	dpad                = dpadUp | dpadDown | dpadLeft | dpadRight
)

// A stick engages further out than it lets go, so that it does not chatter.
const (
	stickEngages = 0.55
	stickLetsGo  = 0.35
)

func engaged(travel float64, wasEngaged bool) bool {
	return travel > stickEngages || travel > stickLetsGo && wasEngaged
}

// readStandard returns what is down on a pad with the standard mapping.
func (r *Router) readStandard(reading padReading, second bool) (down buttonSet) {
	for index := range min(len(reading.buttons), buttonCount) {
		if reading.buttons[index] {
			down |= 1 << index
		}
	}
	if len(reading.axes) >= 2 {
		down |= r.stick(reading.axes[0], reading.axes[1], second)
	}
	return down
}

// stick returns the d-pad buttons that a stick's position stands for.
func (r *Router) stick(x, y float64, second bool) buttonSet {
	held := r.buttons
	if second {
		held >>= buttonCount
	}
	pushed := func(direction buttonSet, travel float64) buttonSet {
		if engaged(travel, held&direction != 0) {
			return direction
		}
		return 0
	}
	return pushed(dpadLeft, -x) | pushed(dpadRight, x) | pushed(dpadUp, -y) | pushed(dpadDown, y)
}

// alreadyDown marks buttons as down without pressing them: the press that
// followed a link must not also work the page that it led to.
func (r *Router) alreadyDown(buttons buttonSet) { r.buttons = buttons }

// pressing reports whether any of the buttons is newly down.
func (r *Router) pressing(buttons buttonSet) bool { return buttons&^r.buttons != 0 }

// takePad takes what is down on all the pads together, once a frame.
func (r *Router) takePad(buttons buttonSet, at float64) {
	r.menu.follow(r.state(), at)
	changed := buttons ^ r.buttons
	r.buttons = buttons
	for index := range 2 * buttonCount {
		switch button := buttonSet(1) << index; {
		case changed&button == 0:
		case buttons&button == 0:
			r.release(heldAs(keymap.Button(index%buttonCount), button), at)
		default:
			r.buttonDown(keymap.Button(index%buttonCount), button, at)
		}
	}
	if r.state().Live() || r.capture != nil {
		buttons = 0
	}
	r.menu.repeat(buttons.onEither(), at)
}

func (r *Router) buttonDown(input keymap.Input, button buttonSet, at float64) {
	state, action := r.state(), r.pad.Action(input)
	if button != button.onEither() {
		action = action.Second()
	}
	move, isMove := moveOf(button.onEither())
	// The button that works a screen is spent on that.
	if isGameAction(action) && (state.Live() || button.onEither()&(buttonA|buttonB) == 0) {
		r.downButtons[heldAs(input, button)] = action
	}
	switch {
	case r.capture != nil && r.capture.pad:
		r.endCapture(input)
	case r.capture != nil:
		r.endCapture("")
	case isMove && !state.Live():
		r.menu.press(move, button.onEither(), at)
	case r.session == nil || action == engine.NoAction:
	case action == engine.Pause && (state == engine.Ready || state.Over()):
		r.pressButton(heldAs(input, button), engine.Start, at)
	case state.Live() || !isGameAction(action):
		r.pressButton(heldAs(input, button), action, at)
	}
}

// heldAs tells the two players' buttons apart while they are held.
func heldAs(input keymap.Input, button buttonSet) keymap.Input {
	if button != button.onEither() {
		return "Second" + input
	}
	return input
}

func (r *Router) pressButton(input keymap.Input, action engine.Action, at float64) {
	r.held[input] = action
	r.session.Press(action, at)
}
