package controls

import "github.com/boxingarcade/boxingarcade/engine"

// Move is what a pad asks of a menu.
type Move int

// The moves. The four directions repeat while held.
const (
	Previous Move = iota
	Next
	Left
	Right
	Activate
	Back
)

// In milliseconds.
const (
	firstRepeat = 400
	nextRepeat  = 120
	// resultLock stops the last moves of a fight from working its result screen.
	resultLock = 700
)

func moveOf(button buttonSet) (Move, bool) {
	for move, its := range [...]buttonSet{
		Previous: dpadUp, Next: dpadDown, Left: dpadLeft, Right: dpadRight, Activate: buttonA, Back: buttonB,
	} {
		if button == its {
			return Move(move), true
		}
	}
	return 0, false
}

type menu struct {
	onMove      func(Move)
	wasLive     bool
	lockedUntil float64
	repeating   buttonSet
	repeatAt    float64
}

func (m *menu) follow(state engine.State, at float64) {
	if m.wasLive && state.Over() {
		m.lockedUntil = at + resultLock
	}
	m.wasLive = state.Live()
}

func (m *menu) press(move Move, button buttonSet, at float64) {
	if at < m.lockedUntil {
		return
	}
	m.repeating, m.repeatAt = button&dpad, at+firstRepeat
	m.onMove(move)
}

func (m *menu) repeat(down buttonSet, at float64) {
	m.repeating &= down
	if move, held := moveOf(m.repeating); held && at >= m.repeatAt {
		m.repeatAt = at + nextRepeat
		m.onMove(move)
	}
}
