package ai

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// longestExtra is the most that is added, at random, to the reaction window.
const longestExtra engine.Millis = 120

// notice takes in what changed between two glimpses.
func (o *Opponent) notice(before, now *glimpse) {
	o.reading.observe(before, now)
	if beganWindUp(before, now) && o.sight.age() >= o.difficulty.ReactionWindow {
		o.answerTo, o.answerLeft = now.them.Punch, o.rand.Span(engine.Tick, longestExtra)
	}

	punchEnded := before.them.Phase == combat.Active && now.them.Phase == combat.Recovery
	if punchEnded && now.me.Phase != combat.Stunned {
		o.sawFail = true
	}

	switch touched := now.me.Struck != before.me.Struck; {
	case touched && now.me.Phase == combat.Stunned:
		o.flinch()
	case touched && now.me.Phase == combat.Tell && before.me.Delivery.Hold > 0 && o.committed():
		impactIn, _ := now.me.ImpactIn() // it has caught a punch, and its own is on the way
		o.attack.blow.Feint = false
		o.follow(now.me.Punch, impactIn)
	}
	if hurt(&now.me) {
		o.Rattle()
	}
	o.noticeTriggers(before, now)
}

// answer blocks, slips or ignores a wind-up that was seen a window ago.
func (o *Opponent) answer() {
	if o.committed() || o.inHabit() || !o.rand.Chance(engine.Scale(o.difficulty.GuardRate, o.leanings.guard)) {
		o.ignore()
		return
	}
	spec := o.answerTo.Spec()
	stillComing := spec.Startup > o.difficulty.ReactionWindow
	o.enter(Defend)
	o.guard = spec.Height
	o.slipNow = stillComing && (spec.Special || o.rand.Chance(o.leanings.slip))
}

// flinch follows a clean hit, which has cost it whatever it was doing. The
// more it has taken in a row, the surer it is to cover up.
func (o *Opponent) flinch() {
	const perHit = 22
	o.hitsTaken++
	switch {
	case o.progress.posing && o.guard != combat.NoHeight: // it only covers up harder
	case o.progress.posing && o.hitsTaken < 2: // it takes two to bring its guard up
	case o.progress.posing || o.rand.Chance(o.guardChance()/2+perHit*engine.Percent(o.hitsTaken-1)):
		o.hitsTaken, o.progress.posing = 0, false
		o.enter(Defend)
	case o.state == Attack:
		o.enter(Hold)
	}
}
