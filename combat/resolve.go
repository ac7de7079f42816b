package combat

import "github.com/boxingarcade/boxingarcade/engine"

// judge decides what a boxer's punch does on this tick, if anything. It runs
// on every active tick, so footwork during a punch counts. It changes nothing.
func (bout *Bout) judge(side Side) (outcome Event, decided bool) {
	attacker, defender := &bout.Boxers[side], &bout.Boxers[side.Other()]
	if attacker.Phase != Active || attacker.resolved {
		return Event{}, false
	}
	spec := attacker.Punch.Spec()
	outcome = Event{By: side, Punch: attacker.Punch}

	// 1. Range. It is a whiff only if the active time ends this way.
	if bout.Gap() > spec.Reach || defender.Phase == Down {
		return Event{}, false
	}

	// 2. Invulnerability.
	if defender.Phase == Slipping {
		outcome.Kind = Slipped
		return outcome, true
	}

	damage := engine.Scale(spec.Damage, attacker.Power)
	if attacker.winded {
		damage = engine.Scale(damage, windedPower)
	}

	// 3. Guard.
	if defender.Guard != NoHeight && !spec.Special {
		cut := wrongGuardCut
		outcome.Kind = Grazed
		if defender.Guard == spec.Height {
			outcome.Kind, cut = Blocked, matchedGuardCut
		}
		outcome.Damage = engine.Scale(damage, 100-cut) + chipDamage
		outcome.Knockback = engine.Scale(outcome.Damage*knockbackPerDamage, attacker.Shove)
		return outcome, true
	}

	// 4. Connect, which is a counter on a defender in their own recovery, or showing off.
	outcome.Kind = Landed
	outcome.Damage = damage
	outcome.Knockback = engine.Scale(damage*knockbackPerDamage, attacker.Shove)
	outcome.Points = spec.Damage.Whole() * pointsPerDamage
	if defender.Phase == Recovery || defender.Showboating {
		outcome.Kind = Countered
		outcome.Damage = engine.Scale(outcome.Damage, counterDamage)
		outcome.Knockback = engine.Scale(outcome.Knockback, counterKnockback)
		outcome.Points = engine.Scale(outcome.Points, counterPoints)
	}
	return outcome, true
}

// apply carries out what judge decided.
func (bout *Bout) apply(outcome Event) {
	attacker, defender := &bout.Boxers[outcome.By], &bout.Boxers[outcome.By.Other()]
	attacker.resolved = true
	bout.emit(outcome)
	if !outcome.Touched() {
		return
	}

	defender.Heal(-outcome.Damage)
	defender.knockback += outcome.Knockback * engine.Fixed(attacker.Facing)
	defender.Struck++
	defender.HitAt, defender.SinceStruck = outcome.Punch.Spec().Height, 0
	bout.Freeze = max(bout.Freeze, freezeFor(outcome.Damage))

	if outcome.Clean() {
		defender.Stun(baseStun + stunPerDamage*engine.Millis(outcome.Damage.Whole()))
		bout.charge(outcome)
	} else {
		bout.drainGuard(outcome)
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
func (bout *Bout) drainGuard(block Event) {
	defender := &bout.Boxers[block.By.Other()]
	drain := matchedGuardDrain
	if block.Kind == Grazed {
		drain = wrongGuardDrain
	}
	defender.Stamina = max(defender.Stamina-engine.Scale(block.Punch.Spec().Damage, drain), 0)
	if defender.Stamina == 0 {
		defender.Stun(guardBreakStun)
		bout.emit(Event{Kind: GuardBroken, By: block.By, Punch: block.Punch})
	}
}
