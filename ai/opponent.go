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
	Habit     Habit
	Signature Signature
	WhenHurt  Plan
	// SignatureOnly makes every attack the signature, for practice.
	SignatureOnly bool

	side       combat.Side
	leanings   *leanings
	difficulty engine.Difficulty
	rand       *engine.Rand

	// What it keeps for the whole bout.
	reading        reading
	untilSignature int  // attacks
	turned         bool // to its plan for when it is hurt

	decision decision // the latest

	moment
}

// moment is what it forgets when the boxers go back to their marks.
type moment struct {
	sight     sight
	walked    engine.Fixed
	progress  habitProgress
	sawFail   bool // a punch has missed or been blocked since the last decision
	hitsTaken int  // since it last covered up

	state     State
	drawnFrom weights // that chose this state; kept for the inspector
	stateLeft engine.Millis
	guard     combat.Height // held through this state
	attack    attack

	answerTo   combat.Punch // a wind-up that has been seen, and not yet answered
	answerLeft engine.Millis
	slipNow    bool
}

// New returns an opponent for one side of one bout.
func New(style Style, side combat.Side, difficulty engine.Difficulty, rand *engine.Rand) *Opponent {
	const beforeFirstSignature = 2
	o := &Opponent{
		side:           side,
		leanings:       &leaningsOf[style],
		difficulty:     difficulty,
		rand:           rand,
		reading:        newReading(difficulty),
		untilSignature: beforeFirstSignature,
	}
	o.moment.begin(difficulty)
	o.enter(Approach)
	return o
}

// Restart is for whenever the boxing has stopped, given the bout as it stopped.
// It takes in all that it had yet to see, and keeps what it has learnt.
func (o *Opponent) Restart(stopped combat.Bout) {
	o.glimpse(&stopped)
	o.sight.felt = o.sight.newest
	for before := o.sight.seen(); o.sight.advance(); before = o.sight.seen() {
		o.reading.observe(before, o.sight.seen())
	}
	o.moment.begin(o.difficulty)
	o.enter(Approach)
}

func (m *moment) begin(difficulty engine.Difficulty) {
	*m = moment{sight: newSight(difficulty.ReactionWindow)}
}

func (o *Opponent) glimpse(bout *combat.Bout) {
	o.sight.record(glimpse{
		me:     bout.Boxers[o.side],
		them:   bout.Boxers[o.side.Other()],
		gap:    bout.Gap(),
		room:   bout.Room(o.side),
		walked: o.walked,
	})
}

// State returns what the opponent is trying to do.
func (o *Opponent) State() State { return o.state }

// Think takes a snapshot of the bout and returns this tick's command. Call it
// once before every [combat.Bout.Step].
func (o *Opponent) Think(bout combat.Bout) combat.Command {
	o.decision.fresh = false
	o.glimpse(&bout)
	for before := o.sight.seen(); o.sight.advance(); before = o.sight.seen() {
		o.notice(before, o.sight.seen())
	}
	if o.answerLeft.CountDown() {
		o.answer()
	}
	if o.stateLeft.CountDown() && !o.followThrough() && !o.followHabit() {
		o.enter(o.successor())
	}

	command, advance := o.act()
	me := &o.sight.seen().me
	command.Move = advance * me.Facing
	o.walked += engine.Fixed(advance) * o.stride(advance)
	return command
}

// stride estimates how far one tick of walking takes it.
func (o *Opponent) stride(advance int) engine.Fixed {
	stride := engine.Scale(combat.WalkSpeed.PerTick(), o.sight.seen().me.Footwork)
	if advance < 0 {
		return engine.Scale(stride, combat.BackwardPace)
	}
	if o.committed() && o.attack.thrown && o.attack.impactIn < o.attack.blow.Punch.Spec().Startup {
		return stride / 2
	}
	return stride
}

// gap estimates the distance now: the one last seen, less the steps taken since.
func (o *Opponent) gap() engine.Fixed {
	seen := o.sight.seen()
	return max(seen.gap-(o.walked-seen.walked), combat.ClosestGap)
}

// act returns the current state's command, and 1 to advance or -1 to back off.
func (o *Opponent) act() (command combat.Command, advance int) {
	command = combat.Command{Guard: o.guard, Slip: o.slipNow, Showboat: o.progress.posing && o.hitsTaken == 0}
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
