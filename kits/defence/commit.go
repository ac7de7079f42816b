package defence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// CountIn is the cue that [Rules.OneGuard] adds, for a game to time a guard with.
const CountIn engine.Cue = "defence-count-in"

// A committed guard stays up this long after the punch, so that it is seen.
const followThrough engine.Millis = 225

// commitment is the one guard that [Rules.OneGuard] allows against a punch.
type commitment struct {
	chosen combat.Height
	spare  engine.Millis // from the press to the impact
}

func commitmentCues() []engine.CueSpec {
	return []engine.CueSpec{{
		Cue: CountIn, Role: engine.Signal, Caption: "Tick",
		Meaning: "Three rising ticks. Guard on the fourth beat.",
		Sign:    engine.SignDot, Color: engine.White,
		Sound: engine.Sound{
			{Hz: 880, Gain: 0.4, Decay: 70},
			{Wave: engine.Noise, Hz: 3200, Gain: 0.25, Decay: 20},
		},
	}}
}

// commit returns the guard that the player is held to.
func (d *Drill) commit(in *engine.Input) combat.Height {
	impactIn, coming := d.Them.ImpactIn()
	switch {
	case !coming && d.Them.Phase != combat.Active && d.You.SinceStruck > followThrough:
		d.commitment = commitment{}
	case !coming || d.chosen != combat.NoHeight:
	case in.Pressed(engine.GuardHigh):
		d.commitment = commitment{combat.High, impactIn}
	case in.Pressed(engine.GuardLow):
		d.commitment = commitment{combat.Low, impactIn}
	}
	return d.chosen
}

// Spare returns how long before the impact the player committed to a guard, or
// until they do, how long is left. It needs [Rules.OneGuard].
func (d *Drill) Spare() engine.Millis {
	if d.chosen != combat.NoHeight {
		return d.spare
	}
	impactIn, _ := d.Them.ImpactIn()
	return impactIn
}
