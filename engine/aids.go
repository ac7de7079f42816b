package engine

// Aids lists every setting that changed the course of a run. Runs with the
// same seed, level, Aids and inputs are the same run.
type Aids struct {
	// These buy time to react, and so make a run assisted.
	Speed   Percent // the slowest played; zero for full speed throughout
	Waiting bool
	Warning Millis // the most audio delay that was added to a warning

	// These change only what a key does.
	TapToStep   bool
	StickyGuard bool
}

// BuyTime reports whether a run's records belong under "assisted".
func (a Aids) BuyTime() bool { return a.Speed > 0 || a.Waiting || a.Warning > 0 }

// noteAids adds the settings under which a tick is played. Those that belong
// to controls the game lacks change nothing.
func (r *Run) noteAids() {
	aids, assists := &r.result.Aids, r.assists()
	if speed := assists.speed(); speed < 100 && (aids.Speed == 0 || speed < aids.Speed) {
		aids.Speed = speed
	}
	aids.Waiting = aids.Waiting || assists.Waiting
	aids.TapToStep = aids.TapToStep || assists.TapToStep && r.uses(Right)
	aids.StickyGuard = aids.StickyGuard || assists.StickyGuard && r.uses(GuardHigh)
	r.result.Assisted = aids.BuyTime()
}

// ByEar reports whether someone is playing with the guide cues on.
func (r *Run) ByEar() bool { return r.assists().GuideCues }

// GuardStaysUp reports whether a tap keeps a guard up, for wording a hint.
func (r *Run) GuardStaysUp() bool { return r.assists().StickyGuard }
