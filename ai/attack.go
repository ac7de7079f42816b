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
	// The player is given this much longer to answer than it needs itself.
	courtesy engine.Millis = 150
)

// attack is what the Attack state is working towards.
type attack struct {
	blow      Blow
	signature bool
	number    int // of the blow, in a signature
	habitual  bool
	bunches   bool          // another attack follows at once
	chases    bool          // it walks forward until the punch lands, however near it believes it is
	covers    combat.Height // it keeps its balance, and then guards here

	begun    bool // it has got into range
	herald   engine.Millis
	thrown   bool
	impactIn engine.Millis
}

// Warning returns the tell that an opponent gives a punch, at a difficulty.
func Warning(punch combat.Punch, difficulty engine.Difficulty) engine.Millis {
	return max(punch.Tell(difficulty.Speed), difficulty.ReactionWindow+courtesy-punch.Spec().Startup)
}

// pursueAttack closes in, throws once, and follows the punch in until it lands.
func (o *Opponent) pursueAttack(command combat.Command) (_ combat.Command, advance int) {
	plan := &o.attack
	shortBy := o.gap() - (plan.blow.Punch.Spec().Reach - reachMargin)
	plan.impactIn.CountDown()
	plan.herald.CountDown()

	if !plan.begun && !plan.signature && !o.canAffordNow(plan.blow.Punch) {
		o.enter(Recover)
		return command, 0
	}
	if !plan.begun && shortBy <= stepIn && o.freeToAct() {
		o.countAttack()
		if plan.begun = true; plan.signature {
			plan.herald = engine.Divide(heraldTime, o.difficulty.Speed)
			o.stateLeft, o.guard = plan.herald+2*engine.Tick, o.reading.guessHeight(o.rand)
		}
	}
	if plan.begun && plan.herald == 0 && !plan.thrown {
		o.throw(&command)
	}
	command.Signature = plan.signature && plan.begun && (!plan.thrown || plan.impactIn > 0 || o.hasNextBlow())
	planted := plan.thrown && plan.signature && !o.hasNextBlow() && o.Signature.Weakness == combat.WeakToStepBack
	if (shortBy > 0 || plan.chases) && (!plan.thrown || plan.impactIn > 0) && !planted {
		advance = 1
	}
	return command, advance
}

// throw commands the attack's present blow.
func (o *Opponent) throw(command *combat.Command) {
	plan, blow := &o.attack, o.attack.blow
	command.Punch, command.Feint = blow.Punch, blow.Feint
	command.Tell = Warning(blow.Punch, o.difficulty) + o.ExtraTell
	plan.thrown = true
	o.beginPunch()

	command.Delivery = o.delivery()
	startup := blow.Punch.Spec().Startup
	if plan.impactIn = command.Tell + command.Delivery.Hold; blow.Feint {
		o.stateLeft = plan.impactIn + freezeAllowance
		return
	}
	o.follow(blow.Punch, plan.impactIn+startup)
}

func (o *Opponent) delivery() combat.Delivery {
	plan, blow, window := &o.attack, o.attack.blow, o.difficulty.ReactionWindow
	delivery := combat.Delivery{
		Hold: engine.Divide(blow.Hold, o.difficulty.Speed), Power: blow.Power, Digs: blow.Digs,
		Linked: o.followsUp(),
	}
	if blow.Feint {
		delivery.Hold += blow.Punch.Spec().Startup + feintLinger
	}
	// It is off balance for as long as it takes to see that it has failed.
	if !delivery.Linked && plan.covers == combat.NoHeight {
		delivery.Stumble = window + o.ExtraTell
	}
	if plan.signature && !delivery.Linked {
		delivery.Weakness, delivery.Daze = o.Signature.Weakness, dazeTime+window+o.ExtraTell
	}
	return delivery
}

// follow keeps the Attack state going until a punch is over and, unless another
// follows, until it has seen what came of it.
func (o *Opponent) follow(punch combat.Punch, impactIn engine.Millis) {
	spec := punch.Spec()
	after := spec.Recovery
	if !o.followsUp() {
		after = max(after, o.difficulty.ReactionWindow)
	}
	if o.attack.covers != combat.NoHeight {
		o.guard = o.attack.covers
	}
	o.attack.impactIn, o.stateLeft = impactIn, impactIn+spec.Active+after+freezeAllowance
}

func (o *Opponent) hasNextBlow() bool {
	return o.attack.signature && o.attack.number+1 < len(o.Signature.Blows)
}

func (o *Opponent) followsUp() bool {
	return o.hasNextBlow() || o.progress.punchDue || o.attack.bunches
}

// followThrough goes on from an attack whose time is up, if something must come next.
func (o *Opponent) followThrough() bool {
	plan := &o.attack
	switch {
	case !o.committed():
		return false
	case o.hasNextBlow():
		plan.number, plan.thrown, o.stateLeft = plan.number+1, false, 2*engine.Tick
		plan.blow = o.Signature.Blows[plan.number]
	case o.inHabit():
		return false
	case plan.bunches:
		o.enter(Attack)
		plan.bunches = false
	case plan.covers != combat.NoHeight:
		covers := plan.covers
		o.enter(Defend)
		o.guard = covers
	case plan.blow.Feint: // it has drawn nothing, and is left standing open
		o.enter(Recover)
	default:
		return false
	}
	return true
}

// committed reports whether it is in the middle of an attack.
func (o *Opponent) committed() bool { return o.state == Attack && o.attack.begun }

// freeToAct reports whether whatever it last saw holding it up should be over.
func (o *Opponent) freeToAct() bool {
	me := &o.sight.seen().me
	busy := me.Phase == combat.Stunned || me.Phase == combat.Recovery
	return !busy || me.Timer+freezeAllowance <= o.sight.age()
}
