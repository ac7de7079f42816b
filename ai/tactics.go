package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	surgeChance engine.Percent = 60
	// A feint is shown for this long past the moment at which its punch would land.
	feintLinger engine.Millis = 100
	// A punch that is held back for this long finds a slip made at its tell already over.
	slipWait engine.Millis = 300
)

// planAttack chooses what to throw, and how, from what it believes of the player.
func (o *Opponent) planAttack() attack {
	if o.brokeGuard() && !o.SignatureOnly {
		return attack{blow: Blow{Punch: combat.Cross}}
	}
	if o.signatureDue() {
		return attack{blow: o.Signature.Blows[0], signature: true}
	}
	plan := o.planPunch()
	if o.Believes(interrupting(plan.blow.Punch.Spec().Height)) {
		return attack{blow: Blow{Punch: baits[plan.blow.Punch.Spec().Height], Feint: true}, chases: true}
	}
	return plan
}

// baits are the punches that it feints with, at each height.
var baits = [...]combat.Punch{combat.High: combat.Cross, combat.Low: combat.Hook}

func (o *Opponent) planPunch() attack {
	seen := o.sight.seen()
	if seen.me.CanAfford(combat.Surge) && o.rand.Chance(surgeChance) {
		return attack{blow: Blow{Punch: combat.Surge}}
	}
	plan := attack{blow: Blow{Punch: o.choosePunch()}}
	if o.expects(WalksIn) && seen.me.CanAfford(combat.Uppercut) {
		plan.blow.Punch = combat.Uppercut
	}
	if o.expects(Runs) {
		plan.blow.Punch, plan.chases = combat.Cross, true
	}
	if o.expects(Turtles) {
		plan.blow = Blow{Punch: combat.Hook, Digs: true}
		if seen.them.Guard == combat.Low {
			plan.blow.Punch = combat.Cross
		}
	}
	if o.expects(Slips) {
		plan.blow.Hold = slipWait
	}
	if favourite := o.reading.favourite(); favourite != combat.NoPunch && o.rand.Chance(o.difficulty.GuardRate) {
		plan.covers = favourite.Spec().Height
	}
	// A habit that follows the outcome of a punch has to wait for it.
	waits := o.Habit.After == BeingBlocked || o.Habit.After == Missing
	plan.bunches = !waits && seen.me.Stamina > combat.FullStamina/2 && o.rand.Chance(o.leanings.bunches)
	return plan
}

// expects bets on a read, as often as it is sure of it.
func (o *Opponent) expects(read Read) bool {
	return o.Believes(read) && o.rand.Chance(o.reading.sureness(read))
}

// choosePunch goes by its style, and round the guard that it last saw.
func (o *Opponent) choosePunch() combat.Punch {
	seen, choices := o.sight.seen(), o.leanings.punches
	choices[combat.Jab]++ // so that there is always something to choose
	for punch := combat.Cross; punch <= combat.Uppercut; punch++ {
		switch {
		case !seen.me.CanAfford(punch):
			choices[punch] = 0
		case seen.them.Guard != combat.NoHeight && seen.them.Guard != punch.Spec().Height:
			choices[punch] *= 2
		}
	}
	return combat.Punch(o.rand.Pick(choices[:]))
}

// brokeGuard reports whether the player should be helpless for long enough to be hit by a told cross.
func (o *Opponent) brokeGuard() bool {
	them := &o.sight.seen().them
	return them.Phase == combat.Stunned && them.Timer > o.sight.age()+Warning(combat.Cross, o.difficulty)
}
