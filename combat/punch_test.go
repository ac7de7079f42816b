package combat_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

type row struct {
	punch                     combat.Punch
	height                    combat.Height
	startup, active, recovery engine.Millis
	reach, damage, stamina    engine.Fixed // in whole units
}

func forEachPunch(t *testing.T, test func(*testing.T, row)) {
	for _, want := range []row{
		{combat.Jab, combat.High, 180, 60, 160, 150, 5, 6},
		{combat.Cross, combat.High, 300, 70, 280, 160, 9, 11},
		{combat.Hook, combat.Low, 420, 80, 400, 128, 13, 16},
		{combat.Uppercut, combat.Low, 560, 90, 560, 112, 19, 23},
		{combat.Surge, combat.High, 700, 100, 650, 170, 28, 0},
	} {
		t.Run(want.punch.Spec().Name, func(t *testing.T) { test(t, want) })
	}
}

func TestAWhiffGoesThroughEveryPhaseAndPaysInFull(t *testing.T) {
	forEachPunch(t, func(t *testing.T, want row) {
		r := newRing(want.reach*one + 1)
		reaches := func(phase combat.Phase) engine.Millis {
			return r.until(t, func() bool { return r.you.Phase == phase })
		}
		r.yours.Punch = want.punch
		equal(t, "startup begins", reaches(combat.Startup), 0)
		equal(t, "stamina spent", combat.FullStamina-r.you.Stamina, want.stamina*one)
		equal(t, "active begins", reaches(combat.Active), want.startup)
		r.runTo(want.startup + want.active - engine.Tick)
		r.expect(t, combat.Player, combat.Thrown)
		equal(t, "recovery begins", reaches(combat.Recovery), want.startup+want.active)
		r.expect(t, combat.Player, combat.Thrown, combat.Whiffed)
		equal(t, "idle begins", reaches(combat.Idle), want.startup+want.active+want.recovery)
		equal(t, "their health", r.them.Health, 100*one)
	})
}

func TestAPunchLandsOnceAtTheVeryEndOfItsReach(t *testing.T) {
	forEachPunch(t, func(t *testing.T, want row) {
		r := newRing(want.reach * one)
		r.throw(t, want.punch)
		equal(t, "time of impact", r.now, want.startup)
		equal(t, "height", r.them.HitAt, want.height)
		r.yours.Move = 1 // stay in range for the rest of the active time
		r.runTo(3000)
		r.expect(t, combat.Player, combat.Thrown, combat.Landed)
		equal(t, "health lost", 100*one-r.them.Health, want.damage*one)
	})
}

func TestRangeIsCheckedOnEveryActiveTick(t *testing.T) {
	for at := engine.Millis(178); at <= 242; at += engine.Tick {
		r := apart()
		r.yours.Punch = combat.Jab
		r.runTo(at - engine.Tick)
		r.them.X = 150 * one // in reach for this one tick
		r.tick()
		r.them.X = 300 * one
		r.runTo(1000)
		want := combat.Whiffed
		if at >= 180 && at < 240 {
			want = combat.Landed
		}
		r.expect(t, combat.Player, combat.Thrown, want)
	}
}

func TestFootworkDuringAPunchCounts(t *testing.T) {
	r := newRing(151 * one)
	r.yours.Punch = combat.Jab
	r.runTo(190)
	r.yours.Move = 1
	r.runTo(1000)
	r.expect(t, combat.Player, combat.Thrown, combat.Landed)
}

func TestAPressUpTo120msEarlyIsBuffered(t *testing.T) {
	const jabEnds = 400
	for early, want := range map[engine.Millis]combat.Punch{
		0: combat.Cross, 2: combat.Cross, 120: combat.Cross, 122: combat.NoPunch,
	} {
		r := apart()
		r.yours.Punch = combat.Jab
		r.runTo(jabEnds - early - engine.Tick)
		r.yours.Punch = combat.Cross
		r.runTo(jabEnds)
		equal(t, "next punch", r.you.Punch, want)
	}
}

func TestAPunchNeedsItsStamina(t *testing.T) {
	for stamina, want := range map[engine.Fixed]combat.Kind{16 * one: combat.Thrown, 16*one - 1: combat.Refused} {
		r := apart()
		r.you.Stamina, r.yours.Punch = stamina, combat.Hook
		r.runTo(200)
		r.expect(t, combat.Player, want)
	}
}

func TestSurgeNeedsAFullMeterAndEmptiesIt(t *testing.T) {
	r := toeToToe()
	r.you.Meter, r.you.Charge = combat.FullMeter-1, 100
	r.yours.Punch = combat.Surge
	r.tick()
	r.expect(t, combat.Player, combat.Refused)

	r.throw(t, combat.Jab)
	r.expect(t, combat.Player, combat.Thrown, combat.Landed, combat.MeterFilled)
	equal(t, "meter after a clean hit", r.you.Meter, combat.FullMeter)

	r.runTo(1000)
	equal(t, "Surge", r.throw(t, combat.Surge).Kind, combat.Landed)
	equal(t, "meter after Surge", r.you.Meter, 0)
}

func TestOnlyCleanHitsByABoxerWithChargeFillTheMeter(t *testing.T) {
	gains := func(charge engine.Percent, guard combat.Height) bool {
		r := toeToToe()
		r.you.Meter, r.you.Charge, r.theirs.Guard = 0, charge, guard
		r.throw(t, combat.Jab)
		return r.you.Meter > 0
	}
	equal(t, "clean", gains(100, combat.NoHeight), true)
	equal(t, "blocked", gains(100, combat.High), false)
	equal(t, "with no charge", gains(0, combat.NoHeight), false)
}

func TestATellGivesAtLeast600msOverSpeedWithoutStretchingStartup(t *testing.T) {
	forEachPunch(t, func(t *testing.T, want row) {
		for speed := engine.Percent(50); speed <= 250; speed += 5 {
			r := toeToToe()
			r.theirs = combat.Command{Punch: want.punch, Tell: want.punch.Tell(speed)}
			thrown := r.until(t, func() bool { return r.them.Phase == combat.Startup })
			impact := r.until(t, func() bool { return r.you.Struck > 0 })
			r.expect(t, combat.Opponent, combat.Told, combat.Thrown, combat.Landed)
			equal(t, "startup", impact-thrown, want.startup)
			if int(impact)*int(speed) < 600*100 {
				t.Errorf("at speed %d%% the warning was %d ms", speed, impact)
			}
		}
	})
}

func TestAJabCannotShutDownATell(t *testing.T) {
	r := toeToToe()
	r.theirs = combat.Command{Punch: combat.Cross, Tell: 400}
	equal(t, "the jab", r.throw(t, combat.Jab).Kind, combat.Blocked)
	r.runTo(1500)
	r.expect(t, combat.Opponent, combat.Told, combat.Thrown, combat.Landed)
}

func TestAFeintShowsATellAndThrowsNothing(t *testing.T) {
	r := toeToToe()
	r.theirs = combat.Command{Punch: combat.Hook, Tell: 300, Feint: true}
	r.runTo(298)
	equal(t, "phase", r.them.Phase, combat.Tell)
	r.runTo(2000)
	r.theirs = combat.Command{Punch: combat.Hook, Tell: 300}
	r.runTo(4000)
	r.expect(t, combat.Opponent, combat.Told, combat.Feinted, combat.Told, combat.Thrown, combat.Landed)
}
