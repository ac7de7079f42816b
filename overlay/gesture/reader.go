package gesture

import (
	"math"
	"slices"
)

const (
	// HoldTime is how many milliseconds a finger stays still for a hold.
	HoldTime = 600

	swipeLength  = 28  // CSS pixels; a thumb rolls by less as it taps
	doubleTapGap = 400 // milliseconds, from one lift to the next
)

// Reader turns fingers into gestures, each as soon as it is certain: a swipe does
// not wait for the finger to lift. Places are CSS pixels, and times milliseconds.
type Reader struct {
	// On is told of each gesture, and of the finger that made it.
	On func(g Gesture, finger int, at float64)

	undecided []finger // down, and neither swiped nor held yet
	tapped    bool
	tappedAt  float64
}

type finger struct {
	id       int
	zone     Zone
	x, y, at float64
}

// Down puts a finger on the screen. Call [Reader.Wait] a [HoldTime] later.
func (r *Reader) Down(id int, zone Zone, x, y, at float64) {
	r.undecided = append(r.undecided, finger{id, zone.Half(), x, y, at})
	r.On(Gesture{Touch, zone}, id, at)
}

// Move slides a finger.
func (r *Reader) Move(id int, x, y, at float64) {
	i := r.index(id)
	if i < 0 {
		return
	}
	f := r.undecided[i]
	across, down := x-f.x, y-f.y
	var kind Kind
	switch {
	case math.Hypot(across, down) < swipeLength:
		return
	case -down > math.Abs(across):
		kind = SwipeUp
	case down > math.Abs(across):
		kind = SwipeDown
	case across < 0:
		kind = SwipeLeft
	default:
		kind = SwipeRight
	}
	r.Cancel(id)
	r.On(Gesture{kind, f.zone}, id, at)
}

// Up lifts a finger.
func (r *Reader) Up(id int, at float64) {
	i := r.index(id)
	if i < 0 {
		return
	}
	zone, second := r.undecided[i].zone, r.tapped && at-r.tappedAt < doubleTapGap
	r.Cancel(id)
	r.tapped, r.tappedAt = !second, at
	r.On(Gesture{Tap, zone}, id, at)
	if second {
		r.On(Gesture{Kind: DoubleTap}, id, at)
	}
}

// Cancel forgets a finger, which makes no more gestures.
func (r *Reader) Cancel(id int) {
	r.undecided = slices.DeleteFunc(r.undecided, func(f finger) bool { return f.id == id })
}

// Wait makes a hold of a finger that went down at a time, if it has kept still since.
func (r *Reader) Wait(id int, downAt float64) {
	i := r.index(id)
	if i < 0 || r.undecided[i].at != downAt {
		return
	}
	held := Gesture{Hold, r.undecided[i].zone}
	if len(r.undecided) > 1 {
		held = Gesture{Kind: TwoFingerHold}
	}
	r.undecided = nil
	r.On(held, id, downAt+HoldTime)
}

func (r *Reader) index(id int) int {
	return slices.IndexFunc(r.undecided, func(f finger) bool { return f.id == id })
}
