package engine

// actionSet has one bit for each action.
type actionSet uint32

func setOf(actions ...Action) (set actionSet) {
	for _, action := range actions {
		set |= 1 << action
	}
	return set
}

func (s actionSet) has(action Action) bool { return s&(1<<action) != 0 }

// Input is what the player is doing during one tick. Keys, pad, touch and
// recordings all end up here, with the assists already applied.
type Input struct {
	players [2]struct{ held, pressed actionSet }
	tap     Point
	tapped  bool
}

// Pressed reports whether the action went down on this tick. Each press is
// seen by exactly one tick.
func (in *Input) Pressed(action Action) bool { return in.players[0].pressed.has(action) }

// Held reports whether the action is down, or kept down by an assist.
func (in *Input) Held(action Action) bool { return in.players[0].held.has(action) }

// FirstPressed returns the first of the actions that was pressed on this
// tick, or NoAction.
func (in *Input) FirstPressed(actions ...Action) Action {
	for _, action := range actions {
		if in.Pressed(action) {
			return action
		}
	}
	return NoAction
}

func (in *Input) pressesAnything() bool { return in.players[0].pressed|in.players[1].pressed != 0 }

// Tap returns where the stage was clicked or touched on this tick, if it was.
func (in *Input) Tap() (Point, bool) { return in.tap, in.tapped }

// Second returns what the second player is doing, in a game for two.
func (in *Input) Second() (second Input) {
	second.players[0] = in.players[1]
	return second
}
