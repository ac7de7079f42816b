package combat

import "github.com/boxingarcade/boxingarcade/engine"

// How long the body takes to follow a change that the rules make at once.
const (
	guardShift    engine.Millis = 90
	feintShift    engine.Millis = 160
	showboatShift engine.Millis = 180
	risingShift   engine.Millis = 560
)

// Shift is the posture that a boxer is moving out of. No rule reads it: it lets
// a pose ease while still coming only from the Boxer.
type Shift struct {
	Phase       Phase // Idle, or the Tell of a feint, or Down
	Punch       Punch // of that feint
	Guard       Height
	Showboating bool

	Left, Length engine.Millis // Left is zero once the boxer has settled
}

// shiftOut notes the posture that is about to be left. A boxer who is still
// getting up, or coming out of a feint, carries on with that instead.
func (b *Boxer) shiftOut(span engine.Millis) {
	if b.Shift.Left == 0 || b.Shift.Phase == Idle {
		b.Shift = Shift{Phase: b.Phase, Punch: b.Punch, Guard: b.Guard, Showboating: b.Showboating}
		b.Shift.Left, b.Shift.Length = span, span
	}
}

// hold sets what an idle boxer does with their hands.
func (b *Boxer) hold(guard Height, showboat bool) {
	showboat = showboat && guard == NoHeight
	switch {
	case showboat != b.Showboating:
		b.shiftOut(showboatShift)
	case guard != b.Guard:
		b.shiftOut(guardShift)
	}
	b.Guard, b.Showboating = guard, showboat
}
