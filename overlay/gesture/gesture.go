// Package gesture makes the whole of a touch screen the controls, for a player
// who cannot look for buttons. A [Reader] turns fingers into gestures, a [Scheme]
// says what each does in one game, and a [Lesson] teaches them.
package gesture

import "github.com/boxingarcade/boxingarcade/engine/text"

// Kind is what a finger did.
type Kind int

// The kinds. Every gesture begins with a Touch, so that is the quickest.
const (
	None Kind = iota
	Touch
	Tap
	SwipeUp
	SwipeDown
	SwipeLeft
	SwipeRight
	Hold
	DoubleTap
	TwoFingerHold
)

// Zone is a part of the screen.
type Zone int

// The zones. A Touch may be in any that its scheme has; other gestures are on a half.
const (
	Anywhere Zone = iota
	Left
	Right
	Middle
	TopLeft
	TopRight
	BottomLeft
	BottomRight
)

// Half returns Left or Right.
func (z Zone) Half() Zone {
	if z == Left || z == TopLeft || z == BottomLeft {
		return Left
	}
	return Right
}

// Gesture is what a finger did, and where it began.
type Gesture struct {
	Kind Kind
	Zone Zone
}

// Label names the gesture, as a message.
func (g Gesture) Label() string {
	name := [...]string{
		Touch: "tap", Tap: "tap", Hold: "hold", DoubleTap: "double tap", TwoFingerHold: "two-finger hold",
		SwipeUp: "swipe up", SwipeDown: "swipe down", SwipeLeft: "swipe left", SwipeRight: "swipe right",
	}[g.Kind]
	if g.Zone == Anywhere {
		return name
	}
	return text.Fill([...]string{
		Left: "{$gesture} on the left", Right: "{$gesture} on the right", Middle: "{$gesture} in the middle",
		TopLeft: "{$gesture} at the top left", TopRight: "{$gesture} at the top right",
		BottomLeft: "{$gesture} at the bottom left", BottomRight: "{$gesture} at the bottom right",
	}[g.Zone], name)
}
