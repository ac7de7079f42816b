package sequence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// tempo is how long each phase of a move takes.
type tempo struct{ startup, active, recovery engine.Millis }

var (
	snapping = tempo{startup: 40, active: 110, recovery: 220} // keeps up with the fingers
	showing  = tempo{startup: 90, active: 240, recovery: 180} // holds still to be read
)

const stumbleTime engine.Millis = 420

// puppet acts out calls and answers. A new move cuts the last one short, so
// that the picture never holds an answer up.
type puppet struct {
	art.Puppet
	tempo    tempo
	stumbles bool // once the move has been seen
}

func newPuppet() puppet { return puppet{Puppet: art.NewPuppet()} }

func (p *puppet) rest() {
	p.Stand()
	p.Stamina = combat.FullStamina
}

// act performs an action. NoAction lets the hands drop.
func (p *puppet) act(action engine.Action, pace tempo) {
	p.rest()
	p.tempo, p.stumbles = pace, false
	held := pace.active + pace.recovery
	switch action {
	case engine.NoAction:
		p.Stamina, p.Timer = 0, held
	case engine.GuardHigh:
		p.cover(combat.High, held)
	case engine.GuardLow:
		p.cover(combat.Low, held)
	case engine.Slip:
		p.Pose(combat.Slipping, held)
	default:
		p.Punch = combat.Jab + combat.Punch(action-engine.Jab)
		p.Pose(combat.Startup, pace.startup)
	}
}

// cover takes a punch on the gloves.
func (p *puppet) cover(height combat.Height, span engine.Millis) {
	p.Guard, p.HitAt, p.Timer = height, height, span
	p.Struck, p.SinceStruck = 1, 0
}

// catch puts the pads in the way of a punch, right or wrong.
func (p *puppet) catch(punch combat.Punch) {
	if punch != combat.NoPunch {
		p.rest()
		p.cover(punch.Spec().Height, showing.active+showing.recovery)
	}
}

// meet plays the caller's side of a move that was rightly answered.
func (p *puppet) meet(move Move, pads bool) {
	switch {
	case move == Opening:
		p.stumble(false)
	case !pads || move == Slip:
		p.act(moves[move].shown, snapping)
	}
}

// stumble rocks the boxer back, now or after the move that they have begun.
func (p *puppet) stumble(afterMove bool) {
	if p.stumbles = afterMove; !afterMove {
		p.HitAt = combat.High
		p.Stun(stumbleTime)
	}
}

func (p *puppet) update() {
	p.SinceStruck += engine.Tick
	if !p.Timer.CountDown() || p.Phase == combat.Down {
		return
	}
	switch {
	case p.Phase == combat.Startup:
		p.Pose(combat.Active, p.tempo.active)
	case p.stumbles:
		p.stumble(false)
	case p.Phase == combat.Active:
		p.Pose(combat.Recovery, p.tempo.recovery)
	case p.Phase == combat.Slipping:
		p.Pose(combat.SlipRecovery, p.tempo.startup*3)
	default:
		p.rest()
	}
}
