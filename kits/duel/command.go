package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// halfStep takes a hook as far as a jab reaches.
const halfStep = 22 * engine.One

// command returns what a person's input asks of their boxer. Unless they are
// steering, they take half a step in behind a hook or uppercut that would fall
// just short. Between two players, a punch also gets a contender's warning, if
// someone needs that to play by ear.
func (m *Match) command(side combat.Side, in *engine.Input) combat.Command {
	command, boxer := combat.CommandFrom(in), &m.Bout.Boxers[side]
	spec := boxer.Punch.Spec()
	shortBy := m.Bout.Gap() - spec.Reach
	throwing := boxer.Phase == combat.Startup || boxer.Phase == combat.Active
	if throwing && spec.Height == combat.Low && command.Move == 0 && shortBy > 0 && shortBy <= halfStep {
		command.Move = boxer.Facing
	}
	if m.versus && m.Run.ByEar() && command.Punch != combat.NoPunch {
		command.Tell = m.Run.Allow(command.Punch.Tell(m.Run.Difficulty.Speed))
	}
	return command
}
