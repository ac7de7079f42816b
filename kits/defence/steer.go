package defence

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// steer keeps only what this game lets the player do.
func (d *Drill) steer(in *engine.Input) combat.Command {
	command := combat.Command{Slip: in.Pressed(engine.Slip)}
	if !d.rules.Slips {
		command = combat.Command{Guard: d.heldGuard(in)}
		d.You.Stamina = combat.FullStamina
	}
	if d.rules.OneGuard {
		command.Guard = d.commit(in)
	}
	if d.rules.Flanks {
		d.turn(in)
	}
	if d.Opened() {
		command = d.spendOpening(in)
	}
	if d.twist.Steer != nil {
		command = d.twist.Steer(in, command)
	}
	if d.backTurned() {
		command.Guard = combat.NoHeight
	}
	return command
}

// heldGuard sees a guard through the punch that it was raised against, so that
// a tap is as good as a hold. The slip key drops it.
func (d *Drill) heldGuard(in *engine.Input) combat.Height {
	asked := combat.CommandFrom(in).Guard
	_, coming := d.Them.ImpactIn()
	if asked == combat.NoHeight && !in.Pressed(engine.Slip) && (coming || d.Them.Phase == combat.Active) {
		return d.You.Guard
	}
	return asked
}
