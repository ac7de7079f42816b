// Package ai is the opponent: delayed observations in, a command out.
//
// It cannot cheat. It holds no pointer to the bout and never sees input; all
// it knows comes through a delay line one reaction window long.
package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Opponent decides one boxer's commands.
type Opponent struct {
	// ExtraTell lengthens every tell, for a player whose sound arrives late.
	ExtraTell engine.Millis
	// Habit overrides the style now and then.
	Habit Habit

	side       combat.Side
	leanings   *leanings
	difficulty engine.Difficulty
	rand       *engine.Rand

	sight    sight
	walked   engine.Fixed
	memory   memory
	progress habitProgress

	state     State
	drawnFrom weights // that chose this state; kept for the inspector
	stateLeft engine.Millis
	guard     combat.Height // held through this state
	attack    attack

	answerTo   combat.Punch // a wind-up that has been seen, and not yet answered
	answerLeft engine.Millis
	slipNow    bool
}

// New returns an opponent for one side of a bout. Make a new one whenever the
// boxers go back to their marks.
func New(style Style, side combat.Side, difficulty engine.Difficulty, rand *engine.Rand) *Opponent {
	o := &Opponent{
		side:       side,
		leanings:   &leaningsOf[style],
		difficulty: difficulty,
		rand:       rand,
		sight:      newSight(difficulty.ReactionWindow),
	}
	o.enter(Approach)
	return o
}

// State returns what the opponent is trying to do.
func (o *Opponent) State() State { return o.state }

// Think takes a snapshot of the bout and returns this tick's command. Call it
// once before every [combat.Bout.Step].
func (o *Opponent) Think(bout combat.Bout) combat.Command {
	o.sight.record(glimpse{
		me:     bout.Boxers[o.side],
		them:   bout.Boxers[o.side.Other()],
		gap:    bout.Gap(),
		room:   bout.Room(o.side),
		walked: o.walked,
	})

	for before := o.sight.seen(); o.sight.advance(); before = o.sight.seen() {
		o.notice(before, o.sight.seen())
	}
	if o.answerLeft.CountDown() {
		o.answer()
	}
	if o.stateLeft.CountDown() && !o.followHabit() {
		o.enter(o.successor())
	}

	command, advance := o.act()
	me := &o.sight.seen().me
	command.Move = advance * me.Facing
	o.walked += engine.Fixed(advance) * engine.Scale(combat.WalkSpeed.PerTick(), me.Footwork)
	return command
}

// gap estimates the distance now: the one last seen, less the steps taken since.
func (o *Opponent) gap() engine.Fixed {
	seen := o.sight.seen()
	return max(seen.gap-(o.walked-seen.walked), combat.ClosestGap)
}

// act returns the current state's command, and 1 to advance or -1 to back off.
func (o *Opponent) act() (command combat.Command, advance int) {
	command = combat.Command{Guard: o.guard, Slip: o.slipNow, Showboat: o.progress.posing && o.memory.hitsTaken == 0}
	o.slipNow = false
	switch o.state {
	case Approach:
		if o.gap() <= o.leanings.gap {
			o.stateLeft = engine.Tick
			return command, 0
		}
		return command, 1
	case Retreat:
		return command, -1
	case Attack:
		return o.pursueAttack(command)
	default:
		return command, 0
	}
}
