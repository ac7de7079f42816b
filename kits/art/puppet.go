package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Puppet is a boxer posed by hand, for a game whose rules are not a bout's.
type Puppet struct{ combat.Boxer }

// NewPuppet returns one in its stance.
func NewPuppet() Puppet { return Puppet{combat.NewBoxer(100)} }

// Pose enters a phase for a span of time.
func (p *Puppet) Pose(phase combat.Phase, span engine.Millis) {
	p.Phase, p.Timer, p.Length = phase, span, span
}

// Throw lands a punch at once, with no wind-up, and holds it out for a span.
func (p *Puppet) Throw(punch combat.Punch, span engine.Millis) {
	p.Punch = punch
	p.Pose(combat.Active, span)
}

// Recover runs one tick of the way back to the stance. A wind-up is held.
func (p *Puppet) Recover() {
	const recovery engine.Millis = 210
	switch {
	case !p.Timer.CountDown() || p.Phase == combat.Tell:
	case p.Phase == combat.Active:
		p.Pose(combat.Recovery, recovery)
	case p.Phase == combat.Slipping:
		p.Pose(combat.SlipRecovery, recovery)
	default:
		p.Stand()
	}
}
