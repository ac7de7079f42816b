package engine

// stepTime is how long one tap walks for, with tap-to-step.
const stepTime Millis = 220

// Input is what the player is doing during one tick. Keys, pad and touch all
// end up here, with the assists already applied.
type Input struct {
	holders [actionCount]int // two keys can hold one action
	pressed [actionCount]bool
	tap     Point
	tapped  bool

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

func (in *Input) press(action Action, assists Assists) {
	in.holders[action]++
	in.pressed[action] = true

	in.keptGuard = NoAction
	switch {
	case assists.StickyGuard && (action == GuardHigh || action == GuardLow):
		in.keptGuard = action
	case assists.TapToStep && (action == Left || action == Right):
		in.step, in.stepLeft = action, stepTime
	}
}

func (in *Input) release(action Action) {
	in.holders[action] = max(in.holders[action]-1, 0)
}

func (in *Input) anyPress() bool {
	return in.tapped || in.pressed != [actionCount]bool{}
}

// endTick forgets the presses that the tick has seen.
func (in *Input) endTick() {
	in.pressed = [actionCount]bool{}
	in.tapped = false
	in.stepLeft.CountDown()
}
