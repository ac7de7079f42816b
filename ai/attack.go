package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	// It steps this far inside a punch's reach, so as not to fall just short.
	reachMargin = 10 * engine.One
	// It starts the tell this far outside, and closes the rest during it.
	stepIn = 30 * engine.One
	// It cannot see whether an impact froze it, so it allows this for one.
	freezeAllowance engine.Millis = 70

	surgeChance engine.Percent = 60
)

// attack is the punch that the Attack state is working towards.
type attack struct {
	punch    combat.Punch
	thrown   bool
	habitual bool
	impactIn engine.Millis
}

func (o *Opponent) planAttack() {
	seen := o.sight.seen()
	o.attack = attack{punch: combat.Surge}
	if seen.me.CanAfford(combat.Surge) && o.rand.Chance(surgeChance) {
		return
	}
	choices := o.leanings.punches
	choices[combat.Jab]++ // so that there is always something to choose
	if o.memory.predictable() {
		choices[combat.Jab] += 100 // only a quick punch fits between theirs
	}
	for punch := combat.Cross; punch <= combat.Uppercut; punch++ {
		switch {
		case !seen.me.CanAfford(punch):
			choices[punch] = 0
		case seen.them.Guard != combat.NoHeight && seen.them.Guard != punch.Spec().Height:
			choices[punch] *= 2 // go round the guard it last saw
		}
	}
	o.attack.punch = combat.Punch(o.rand.Pick(choices[:]))
}

// pursueAttack closes in, throws once, and follows the punch in until it lands.
func (o *Opponent) pursueAttack(command combat.Command) (_ combat.Command, advance int) {
	plan := &o.attack
	spec := plan.punch.Spec()
	shortBy := o.gap() - (spec.Reach - reachMargin)
	plan.impactIn.CountDown()

	if !plan.thrown && shortBy <= stepIn && o.freeToAct() {
		command.Punch, command.Tell = plan.punch, plan.punch.Tell(o.difficulty.Speed)+o.ExtraTell
		plan.thrown, plan.impactIn = true, command.Tell+spec.Startup
		o.stateLeft = plan.impactIn + spec.Active + spec.Recovery + freezeAllowance
		o.beginPunch(&command)
	}
	if shortBy > 0 && (!plan.thrown || plan.impactIn > 0) {
		advance = 1
	}
	return command, advance
}

// committed reports whether it is in the middle of a punch.
func (o *Opponent) committed() bool { return o.state == Attack && o.attack.thrown }

// freeToAct reports whether whatever it last saw itself doing should be over.
func (o *Opponent) freeToAct() bool {
	me := &o.sight.seen().me
	// A habit's punch must not be lost in a recovery that a game has lengthened.
	busy := me.Phase == combat.Stunned || me.Phase == combat.Recovery && o.attack.habitual
	return !busy || me.Timer+freezeAllowance <= o.sight.age()
}
