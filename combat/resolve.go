package combat

import "github.com/boxingarcade/boxingarcade/engine"

// judge decides what a boxer's punch does on this tick, if anything. It runs
// on every active tick, so footwork during a punch counts. It changes nothing
// but the trace, which keeps its working for the inspector.
func (bout *Bout) judge(side Side) (outcome Event, decided bool) {
	attacker, defender := &bout.Boxers[side], &bout.Boxers[side.Other()]
	if attacker.Phase != Active || attacker.resolved {
		return Event{}, false
	}
	spec := attacker.Punch.Spec()
	outcome = Event{By: side, Punch: attacker.Punch}
	trace := bout.beginTrace(side)

	// 1. Range. It is a whiff only if the active time ends this way.
	if trace.finds(bout.Gap() > spec.Reach || defender.Phase == Down) {
		return Event{}, false
	}

	// 2. Invulnerability.
	if trace.finds(defender.Phase == Slipping) {
		outcome.Kind = Slipped
		return outcome, true
	}

	outcome.WalkedOn = attacker.Punch == Uppercut && defender.Pressing && defender.Phase == Idle
	attacker.force(trace, outcome.WalkedOn)

	// 3. Guard.
	if trace.finds(defender.Guard != NoHeight && !spec.Special) {
		cut := wrongGuardCut
		outcome.Kind = Grazed
		if defender.Guard == spec.Height {
			outcome.Kind, cut = Blocked, matchedGuardCut
		}
		trace.scale(byGuard, 100-cut)
		trace.addChip(chipDamage)
		outcome.Damage = trace.damage
		outcome.Knockback = engine.Scale(outcome.Damage*knockbackPerDamage, attacker.Shove)
		return outcome, true
	}

	// 4. Connect, which is a counter on a defender in their own recovery, dazed or showing off.
	outcome.Kind = Landed
	outcome.Knockback = engine.Scale(trace.damage*knockbackPerDamage, attacker.Shove)
	outcome.Points = spec.Damage.Whole() * pointsPerDamage
	if trace.finds(defender.Phase == Recovery || defender.Dazed || defender.Showboating) {
		outcome.Kind = Countered
		trace.scale(byCounter, counterDamage)
		outcome.Knockback = engine.Scale(outcome.Knockback, counterKnockback)
		outcome.Points = engine.Scale(outcome.Points, counterPoints)
	}
	outcome.Damage = trace.damage
	return outcome, true
}

// force works out what the boxer's punch does before any guard.
func (b *Boxer) force(sum *trace, walkedOn bool) {
	sum.start(b.Punch.Spec().Damage)
	sum.scale(byPower, b.Power)
	if b.Delivery.Power != 0 {
		sum.scale(byDelivery, b.Delivery.Power)
	}
	if b.winded {
		sum.scale(byWind, windedPower)
	}
	if walkedOn {
		sum.scale(byWalkingOn, walkedOnPower)
	}
}

// apply carries out what judge decided.
func (bout *Bout) apply(outcome Event) {
	attacker, defender := &bout.Boxers[outcome.By], &bout.Boxers[outcome.By.Other()]
	attacker.resolved = true
	bout.emit(outcome)
	if outcome.Kind == Slipped {
		defender.Timer = min(defender.Timer, SlipTime) // a longer slip has done its job
		bout.fail(outcome.By, Slipped)
		return
	}

	defender.Heal(-outcome.Damage)
	defender.Slide(outcome.Knockback * engine.Fixed(attacker.Facing))
	defender.Struck++
	defender.HitAt, defender.SinceStruck = outcome.Punch.Spec().Height, 0
	bout.Freeze = max(bout.Freeze, freezeFor(outcome.Damage))

	if outcome.Clean() {
		bout.stagger(outcome)
		bout.charge(outcome)
		return
	}
	switch broken := bout.drainGuard(outcome); {
	case broken:
	case defender.holdingTell():
		bout.catch(outcome.By.Other())
	case outcome.Kind == Blocked:
		bout.fail(outcome.By, Blocked)
	}
}

// stagger costs a boxer who has been hit cleanly whatever they were doing.
func (bout *Bout) stagger(hit Event) {
	switch defender := &bout.Boxers[hit.By.Other()]; {
	case defender.Dazed:
	case defender.openToPunch():
		bout.daze(hit.By.Other())
	default:
		defender.Stun(baseStun + stunPerDamage*engine.Millis(hit.Damage.Whole()))
	}
}

func freezeFor(damage engine.Fixed) engine.Millis {
	weight := engine.Percent(min(damage, heaviestImpact) * 100 / heaviestImpact)
	return shortestFreeze + engine.Scale(longestFreeze-shortestFreeze, weight)
}

// charge fills the attacker's meter for a clean hit. A Surge does not pay for
// the next one.
func (bout *Bout) charge(hit Event) {
	attacker, spec := &bout.Boxers[hit.By], hit.Punch.Spec()
	if spec.Special || attacker.Meter >= FullMeter {
		return
	}
	gain := engine.Scale(spec.Damage*meterPerDamage, attacker.Charge)
	attacker.Meter = min(attacker.Meter+gain, FullMeter)
	if attacker.Meter == FullMeter {
		bout.emit(Event{Kind: MeterFilled, By: hit.By})
	}
}

// drainGuard takes a blocker's stamina. An empty bar breaks the guard.
func (bout *Bout) drainGuard(block Event) (broken bool) {
	defender := &bout.Boxers[block.By.Other()]
	drain, stun := matchedGuardDrain, guardBreakStun
	if block.Kind == Grazed {
		drain = wrongGuardDrain
	}
	if bout.Boxers[block.By].Delivery.Digs || block.WalkedOn {
		drain, stun, defender.regenWait = engine.Scale(drain, dugDrain), dugBreakStun, dugRegenDelay
	}
	defender.Stamina = max(defender.Stamina-engine.Scale(block.Punch.Spec().Damage, drain), 0)
	if defender.Stamina > 0 {
		return false
	}
	defender.Stun(stun)
	bout.emit(Event{Kind: GuardBroken, By: block.By, Punch: block.Punch})
	return true
}
