package gesture

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Lesson asks for each of a scheme's gestures in turn. Its words are messages.
type Lesson struct {
	left []binding
	// landings is for a scheme whose controls answer a Touch, so that taps and swipes mean nothing.
	landings bool
}

// Teach returns the lesson, and its first words.
func (s Scheme) Teach() (*Lesson, string) {
	same := func(a, b binding) bool { return a.gesture == b.gesture }
	l := &Lesson{left: slices.CompactFunc(slices.Clone(s.bindings), same), landings: s.zones != nil}
	return l, text.Join("Hold two fingers on the screen to leave this lesson.", l.ask())
}

// Over reports whether the lesson has ended.
func (l *Lesson) Over() bool { return len(l.left) == 0 }

// Try answers a gesture. It returns "" for one that is only part of another.
func (l *Lesson) Try(g Gesture) string {
	wanted := l.left[0].gesture
	switch {
	case g.Kind == TwoFingerHold:
		l.left = nil
		return text.Join("That pauses a fight, and ends the lesson.",
			"Between fights, swipe right or left to move, swipe up or down to change a choice, "+
				"and hold to hear something again.", "Double tap to start.")
	case g == wanted:
		l.left = l.left[1:]
		return text.Join("Good.", l.ask())
	case g.Kind == DoubleTap, g.Kind == Touch && wanted.Kind != Touch, g.Kind != Touch && g.Kind != Hold && l.landings:
		return ""
	}
	return text.Join(text.Fill("That was: {$gesture}.", g.Label()), l.ask())
}

func (l *Lesson) ask() string {
	return text.Fill("{$control}: {$gesture}.", l.left[0].Label, l.left[0].gesture.Label())
}
