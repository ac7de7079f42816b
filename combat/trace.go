package combat

import "github.com/boxingarcade/boxingarcade/engine"

// trace is the working of one punch's judgement. [Bout.judge] asks its questions
// and does its sums through one, so what the inspector shows is what was done.
type trace struct {
	punch Punch
	// What the punch met.
	gap   engine.Fixed
	phase Phase
	guard Height

	steps [4]step
	asked int

	base, damage engine.Fixed
	factors      [factorCount]engine.Percent // zero for one that played no part
	chip         engine.Fixed
	summedAt     engine.SourceLine
}

// step is one question of the judgement.
type step struct {
	answer bool
	line   engine.SourceLine
}

// factor is a reason for scaling a punch's damage. They are in the order of the rules.
type factor int

const (
	byPower factor = iota
	byDelivery
	byWind
	byWalkingOn
	byGuard
	byCounter
	factorCount
)

// beginTrace replaces a side's trace with one for this tick.
func (bout *Bout) beginTrace(side Side) *trace {
	punch, defender := bout.Boxers[side].Punch, &bout.Boxers[side.Other()]
	bout.traces[side] = trace{punch: punch, gap: bout.Gap(), phase: defender.Phase, guard: defender.Guard}
	return &bout.traces[side]
}

// finds returns the answer to the next step, and keeps it.
func (t *trace) finds(answer bool) bool {
	t.steps[t.asked] = step{answer, engine.CallingLine()}
	t.asked++
	return answer
}

// start begins the sum of the damage.
func (t *trace) start(base engine.Fixed) { t.base, t.damage = base, base }

// scale multiplies the damage.
func (t *trace) scale(why factor, by engine.Percent) {
	t.damage, t.factors[why], t.summedAt = engine.Scale(t.damage, by), by, engine.CallingLine()
}

// addChip adds to the damage, once it has been scaled.
func (t *trace) addChip(chip engine.Fixed) { t.damage, t.chip = t.damage+chip, chip }
