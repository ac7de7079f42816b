package controls

import (
	"math"
	"slices"

	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// An axis has come to rest once it has kept within stillWithin for stillFor
// milliseconds. A trigger passes through the centre, but does not stop there.
const (
	stillWithin = 0.05
	stillFor    = 100
)

// study finds out which part of a pad the player means. It waits for the part
// to be let go, since only where an axis comes to rest tells a stick from a
// trigger or a hat switch.
type study struct {
	wasDown, pressed []bool // of each button; pressed leaves out one that is ignored
	axes             []axisStudy
}

type axisStudy struct {
	rest              float64 // as far as is known
	wentHigh, wentLow bool    // away from rest
	hat               keymap.PartKind
	ignored           bool // until it is next at rest
	hatPushed         bool

	stillAt, stillSince float64
}

func newStudy(first padReading) *study {
	s := &study{wasDown: slices.Clone(first.buttons), pressed: make([]bool, len(first.buttons))}
	for _, value := range first.axes {
		s.axes = append(s.axes, axisStudy{rest: value, stillAt: value})
	}
	return s
}

func (s *study) ignoreWhatIsDown() {
	clear(s.pressed)
	for i := range s.axes {
		a := &s.axes[i]
		a.ignored = a.wentHigh || a.wentLow || a.hatPushed && hatAtRest(a.rest)
	}
}

// follow returns the part that has just been let go, or "".
func (s *study) follow(reading padReading, at float64) (used keymap.Input) {
	for index := range min(len(s.axes), len(reading.axes)) {
		axis := &s.axes[index]
		ignored := axis.ignored
		if kind, done := axis.follow(reading.axes[index], at); done && !ignored {
			used = keymap.Part{Kind: kind, Index: index}.Input()
		}
	}
	for index := range min(len(s.pressed), len(reading.buttons)) {
		down := reading.buttons[index]
		if s.pressed[index] && !down {
			used = keymap.Part{Kind: keymap.RawButton, Index: index}.Input()
		}
		s.pressed[index] = down && (s.pressed[index] || !s.wasDown[index])
		s.wasDown[index] = down
	}
	return used
}

func (a *axisStudy) follow(value, at float64) (kind keymap.PartKind, done bool) {
	if hatAtRest(value) {
		kind, done = a.hat, a.hatPushed
		a.restAt(value)
		return kind, done
	}
	if position, pushed := hatPosition(value); pushed && position%2 == 0 && value != a.rest {
		a.hat, a.hatPushed = keymap.HatUp+keymap.PartKind(position/2), true
	}
	if hatAtRest(a.rest) {
		return 0, false
	}

	high, low := value > stickEngages, value < -stickEngages
	restsHigh, restsLow := a.rest > stickEngages, a.rest < -stickEngages
	a.wentHigh = a.wentHigh || high && !restsHigh
	a.wentLow = a.wentLow || low && !restsLow
	if !a.isStill(value, at) {
		return 0, false
	}
	centred := math.Abs(value) < stickLetsGo
	switch {
	case a.wentHigh && (centred || low): // an untouched trigger may read 0, though it rests at -1
		kind, done = keymap.AxisPlus, true
	case a.wentLow && (centred || high && restsHigh):
		kind, done = keymap.AxisMinus, true
	case !centred || !restsHigh && !restsLow:
		return 0, false
	}
	a.restAt(value) // which also puts right a stick that was held over at first
	return kind, done
}

func (a *axisStudy) restAt(value float64) { *a = axisStudy{rest: value, stillAt: value} }

func (a *axisStudy) isStill(value, at float64) bool {
	if math.Abs(value-a.stillAt) > stillWithin {
		a.stillAt, a.stillSince = value, at
	}
	return at-a.stillSince >= stillFor
}
