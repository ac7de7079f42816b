package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Values that other packages need in order to draw or to plan.
const (
	FullStamina = 100 * one
	FullMeter   = 100 * one
	WalkSpeed   = 170 * one // a second
	ClosestGap  = 108 * one // between the boxers' centres

	BackwardPace engine.Percent = 70 // of WalkSpeed, so that a runner can be caught

	SlipTime engine.Millis = 360 // invulnerable for all of it
)

// Guards and counters.
const (
	matchedGuardCut engine.Percent = 86
	wrongGuardCut   engine.Percent = 47
	chipDamage                     = one / 4
	// What a blocker loses in stamina, as a share of the punch's damage.
	matchedGuardDrain engine.Percent = 50
	wrongGuardDrain   engine.Percent = 130
	guardBreakStun    engine.Millis  = 900
	// A punch that digs, or is walked on to, drains this share of that, and keeps stamina away.
	dugDrain      engine.Percent = 250
	dugRegenDelay engine.Millis  = 1500
	dugBreakStun  engine.Millis  = 1800 // time to see the break, and to follow it with a told punch

	walkedOnPower engine.Percent = 150
	missedStumble engine.Percent = 150

	counterDamage    engine.Percent = 145
	counterKnockback engine.Percent = 140
	counterPoints    engine.Percent = 170
	pointsPerDamage                 = 2
)

// Being hit.
const (
	baseStun       engine.Millis = 120
	stunPerDamage  engine.Millis = 14
	shortestFreeze engine.Millis = 50
	longestFreeze  engine.Millis = 130
	// The freeze is longest from this much damage up.
	heaviestImpact = 24 * one

	knockbackPerDamage = 2
	// Each tick spends this share of the knockback that is left.
	knockbackRate engine.Percent = 2
)

// Stamina, slips and the meter.
const (
	staminaRegen = 30 * one // a second, with the hands down
	// Holding a guard is work: stamina comes back at this share of the rate.
	guardedRegen engine.Percent = 45
	regenDelay   engine.Millis  = 350

	// A punch thrown on less stamina than this has only part of its power.
	windedBelow                = 20 * one
	windedPower engine.Percent = 50

	slipStamina                = 14 * one
	slipRecovery engine.Millis = 200

	meterPerDamage = 2

	// A press this early is kept until the boxer can act on it.
	bufferTime engine.Millis = 120
)
