package engine

// stepTime is how long one tap walks for, with tap-to-step.
const stepTime Millis = 220

// Input is what the player is doing during one tick. Keys, pad and touch all
// end up here, with the assists already applied.
type Input struct {
	hands
	second hands
	tap    Point
	tapped bool
}

// hands is one player's actions.
type hands struct {
	holders [actionCount]int // two keys can hold one action
	pressed [actionCount]bool

	step      Action // the step that a tap began
	stepLeft  Millis
	keptGuard Action
}

// Pressed reports whether the action went down on this tick. Each press is
// seen by exactly one tick.
func (in *Input) Pressed(action Action) bool { return in.pressed[action] }

// Held reports whether the action is down, or kept down by an assist.
func (in *Input) Held(action Action) bool {
	stepping := action == in.step && in.stepLeft > 0
	kept := action == in.keptGuard && action != NoAction
	return in.holders[action] > 0 || in.pressed[action] || stepping || kept
}

// FirstPressed returns the first of the actions that was pressed on this
// tick, or NoAction.
func (in *Input) FirstPressed(actions ...Action) Action {
	for _, action := range actions {
		if in.pressed[action] {
			return action
		}
	}
	return NoAction
}

// Tap returns where the stage was clicked or touched on this tick, if it was.
func (in *Input) Tap() (Point, bool) { return in.tap, in.tapped }

// Second returns what the second player is doing, in a game for two.
func (in *Input) Second() Input { return Input{hands: in.second} }

// handsFor returns the player whom an action belongs to.
func (in *Input) handsFor(action Action) *hands {
	if action != action.First() {
		return &in.second
	}
	return &in.hands
}

func (h *hands) press(action Action, assists Assists) {
	h.holders[action]++
	h.pressed[action] = true

	h.keptGuard = NoAction
	switch {
	case assists.StickyGuard && (action == GuardHigh || action == GuardLow):
		h.keptGuard = action
	case assists.TapToStep && (action == Left || action == Right):
		h.step, h.stepLeft = action, stepTime
	}
}

func (h *hands) release(action Action) {
	h.holders[action] = max(h.holders[action]-1, 0)
}

// endTick forgets the presses that the tick has seen.
func (in *Input) endTick() {
	in.tapped = false
	for _, player := range [...]*hands{&in.hands, &in.second} {
		player.pressed = [actionCount]bool{}
		player.stepLeft.CountDown()
	}
}
