package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Command is what a Boxer is asked to do for one tick. People, opponents and
// bots all fill in the same Command. Between Steps, a game's own rules may also
// move, heal or stun a Boxer.
type Command struct {
	Move  int // -1 for left, 1 for right
	Guard Height
	Slip  bool
	Punch Punch
	Tell  engine.Millis // how long to show Punch before throwing it
	Feint bool          // show the tell, then do not throw
	// Delivery counts only with a Tell.
	Delivery Delivery
	// Signature is held from the flourish that heralds a contender's own attack
	// until its last punch, which needs no meter even if it is a Surge.
	Signature bool
	// Showboat plays to the crowd for as long as it is held. It needs the guard down.
	Showboat bool
}

// CommandFrom turns a player's actions into a Command.
func CommandFrom(in *engine.Input) Command {
	command := Command{Slip: in.Pressed(engine.Slip)}
	if in.Held(engine.Left) {
		command.Move--
	}
	if in.Held(engine.Right) {
		command.Move++
	}
	switch {
	case in.Held(engine.GuardHigh):
		command.Guard = High
	case in.Held(engine.GuardLow):
		command.Guard = Low
	}
	for punch := Jab; punch <= Surge; punch++ {
		if in.Pressed(punch.Action()) {
			command.Punch = punch
		}
	}
	return command
}

// Controls labels actions by what [CommandFrom] makes of them, for a boxer who
// faces right.
func Controls(actions ...engine.Action) []engine.Control {
	labels := [...]string{
		engine.Left: "Back", engine.Right: "Forward", engine.GuardHigh: "Guard high", engine.GuardLow: "Guard low",
		engine.Slip: "Slip", engine.Jab: "Jab", engine.Cross: "Cross", engine.Hook: "Hook", engine.Uppercut: "Uppercut",
		engine.Special: "Surge",
	}
	controls := make([]engine.Control, len(actions))
	for i, action := range actions {
		controls[i] = engine.Control{Action: action, Label: labels[action]}
	}
	return controls
}

func (c Command) startsSomething() bool { return c.Slip || c.Punch != NoPunch }
