package combat_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

func TestRangeThenInvulnerabilityThenGuardThenConnect(t *testing.T) {
	for _, test := range []struct {
		name  string
		gap   engine.Fixed
		phase combat.Phase
		guard combat.Height
		want  combat.Kind
	}{
		{"range comes before invulnerability", 300 * one, combat.Slipping, combat.High, combat.Whiffed},
		{"invulnerability comes before guard", 112 * one, combat.Slipping, combat.High, combat.Slipped},
		{"guard comes before a counter", 112 * one, combat.Recovery, combat.High, combat.Blocked},
		{"recovery makes a counter", 112 * one, combat.Recovery, combat.NoHeight, combat.Countered},
		{"startup does not", 112 * one, combat.Startup, combat.NoHeight, combat.Landed},
		{"a boxer who is down cannot be hit", 112 * one, combat.Down, combat.NoHeight, combat.Whiffed},
	} {
		r := newRing(test.gap)
		r.them.Phase, r.them.Timer, r.them.Guard = test.phase, 5000, test.guard
		equal(t, test.name, r.throw(t, combat.Jab).Kind, test.want)
	}
}

func TestNothingHitsDuringASlip(t *testing.T) {
	forEachPunch(t, func(t *testing.T, want row) {
		r := toeToToe()
		r.yours.Punch = want.punch
		r.runTo(want.startup - engine.Tick)
		r.theirs.Slip = true // on the very tick of impact
		r.runTo(3000)
		r.expect(t, combat.Player, combat.Thrown, combat.Slipped)
		equal(t, "their health", r.them.Health, 100*one)
	})
}

func TestASlipCostsStaminaAndHasARecoveryThatCanBeHit(t *testing.T) {
	r := toeToToe()
	r.yours.Punch = combat.Surge
	r.runTo(700 - combat.SlipTime - engine.Tick)
	r.theirs.Slip = true
	r.runTo(698)
	equal(t, "phase on the slip's last tick", r.them.Phase, combat.Slipping)
	equal(t, "stamina was spent", r.them.Stamina < combat.FullStamina, true)
	r.tick()
	equal(t, "hit on the next", r.them.Struck, 1)

	r = apart()
	r.yours.Slip = true
	r.runTo(combat.SlipTime)
	equal(t, "phase after a slip", r.you.Phase, combat.SlipRecovery)
	r.until(t, func() bool { return r.you.Phase == combat.Idle })
	r.you.Stamina, r.yours.Slip = 0, true
	r.tick()
	r.expect(t, combat.Player, combat.SlipBegan, combat.Refused)
}

func TestAGuardCuts86PercentOr47PlusChipDamage(t *testing.T) {
	forEachPunch(t, func(t *testing.T, want row) {
		for _, guard := range []combat.Height{combat.High, combat.Low} {
			against := func(power engine.Percent) (*ring, combat.Event) {
				r := toeToToe()
				r.you.Power, r.theirs.Guard = power, guard
				return r, r.throw(t, want.punch)
			}
			r, outcome := against(100)
			if want.punch == combat.Surge {
				equal(t, "Surge through a guard", outcome.Damage, 28*one)
				continue
			}
			kind, cut := combat.Grazed, engine.Fixed(47)
			if guard == want.height {
				kind, cut = combat.Blocked, 86
			}
			_, chipOnly := against(0)
			equal(t, "kind", outcome.Kind, kind)
			equal(t, "there is chip damage", chipOnly.Damage > 0, true)
			equal(t, "damage less the chip", outcome.Damage-chipOnly.Damage, want.damage*one*(100-cut)/100)
			equal(t, "health lost", 100*one-r.them.Health, outcome.Damage)
			equal(t, "the blocker lost stamina", r.them.Stamina < combat.FullStamina, true)
			equal(t, "the blocker's phase", r.them.Phase, combat.Idle)
		}
	})
}

func TestAnEmptyStaminaBarBreaksTheGuard(t *testing.T) {
	r := toeToToe()
	r.them.Stamina, r.them.Wind, r.theirs.Guard = 1, 0, combat.High
	r.throw(t, combat.Jab)
	r.expect(t, combat.Player, combat.Thrown, combat.Blocked, combat.GuardBroken)
	r.runTo(r.now + 140)
	equal(t, "stamina", r.them.Stamina, 0)
	equal(t, "phase", r.them.Phase, combat.Stunned)
	equal(t, "guard, though still asked for", r.them.Guard, combat.NoHeight)
}

func TestACounterAdds45PercentDamage40KnockbackAnd70Points(t *testing.T) {
	forEachPunch(t, func(t *testing.T, want row) {
		plain := toeToToe().throw(t, want.punch)
		r := toeToToe()
		r.them.Phase, r.them.Timer = combat.Recovery, 5000
		counter := r.throw(t, want.punch)
		equal(t, "a plain hit scores and pushes", plain.Points > 0 && plain.Knockback > 0, true)
		equal(t, "health lost", 100*one-r.them.Health, want.damage*one*145/100)
		equal(t, "points", counter.Points, plain.Points*170/100)
		r.runTo(5000)
		equal(t, "distance knocked back", r.them.X-112*one, plain.Knockback*140/100)
	})
}

func TestBeingHitEndsThePunchUnderWay(t *testing.T) {
	r := toeToToe()
	r.theirs.Punch = combat.Cross
	r.throw(t, combat.Jab)
	r.runTo(3000)
	r.expect(t, combat.Opponent, combat.Thrown)
}

func TestStunGrowsWithDamageAndIgnoresCommands(t *testing.T) {
	var previous engine.Millis
	forEachPunch(t, func(t *testing.T, want row) {
		r := toeToToe()
		r.throw(t, want.punch)
		thawed := r.until(t, func() bool { return r.Freeze == 0 })
		r.theirs = combat.Command{Guard: combat.High, Move: -1}
		r.tick()
		equal(t, "guard", r.them.Guard, combat.NoHeight)
		equal(t, "walking", r.them.Moving, 0)
		stun := r.until(t, func() bool { return r.them.Phase != combat.Stunned }) - thawed
		if stun <= previous {
			t.Errorf("stunned for %d ms, against %d for a lighter punch", stun, previous)
		}
		previous = stun
	})
}

func TestEvenTheShortestStunEnds(t *testing.T) {
	r := apart()
	r.you.Stun(0)
	r.tick()
	equal(t, "phase", r.you.Phase, combat.Idle)
}

func TestATieIsATrade(t *testing.T) {
	r := toeToToe()
	r.theirs.Punch = combat.Cross
	r.runTo(118)
	r.throw(t, combat.Jab) // both go active at 300 ms
	equal(t, "your health", r.you.Health, 91*one)
	equal(t, "their health", r.them.Health, 95*one)
}

func TestImpactFreezesBothFor50To130ms(t *testing.T) {
	frozenFor := func(power engine.Percent) engine.Millis {
		r := toeToToe()
		r.you.Power, r.yours.Move = power, 1
		r.throw(t, combat.Jab)
		impact, held := r.now, r.Boxers
		return r.until(t, func() bool { return r.Boxers != held }) - impact - engine.Tick
	}
	equal(t, "the lightest", frozenFor(1), 50)
	equal(t, "the heaviest", frozenFor(1900), 130)
	equal(t, "one between", frozenFor(200) > 50 && frozenFor(200) < 130, true)
}

func TestAPunchOnAShowboatIsACounter(t *testing.T) {
	r := toeToToe()
	r.theirs.Showboat = true
	equal(t, "outcome", r.throw(t, combat.Jab).Kind, combat.Countered)
}
