package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A clean hit's points come from the punch table. Hits, blocks and slips all
// extend the combo, which multiplies them.
const (
	blockPoints     = 12
	slipPoints      = 20
	grazePoints     = 4
	knockdownPoints = 200
	boutPoints      = 500 // times the rung
	healthPoints    = 5   // for each point of health kept
	secondPoints    = 10  // for each second left on the clock
)

func (m *match) score(event combat.Event) {
	if event.By == combat.Player {
		m.scoreYours(event)
		return
	}
	switch event.Kind {
	case combat.Told:
		m.toldAt = m.run.Now()
	case combat.Blocked:
		m.run.AddCombo(blockPoints)
	case combat.Slipped:
		m.run.AddCombo(slipPoints)
	case combat.Grazed, combat.Landed, combat.Countered:
		m.run.BreakCombo()
	}
}

func (m *match) scoreYours(event combat.Event) {
	if !event.Resolved() {
		return
	}
	m.run.Attempt(event.Clean() || event.Kind == combat.Grazed)
	switch {
	case event.Clean():
		m.run.AddCombo(event.Points)
	case event.Kind == combat.Grazed:
		m.run.AddScore(grazePoints)
	}
}

func (m *match) scoreWin() {
	health, seconds := m.boxer(combat.Player).Health.Whole(), int(m.clock/engine.Second)
	m.run.AddScore(boutPoints*(m.rung+1) + healthPoints*health + secondPoints*seconds)
}

// timeReaction measures from a tell to the press that answers it, if the
// first guard pressed is the right one.
func (m *match) timeReaction(in *engine.Input) {
	them := m.boxer(combat.Opponent)
	pressed := in.FirstPressed(engine.GuardHigh, engine.GuardLow)
	if _, coming := them.ImpactIn(); !coming || m.toldAt == 0 || pressed == engine.NoAction {
		return
	}
	spec := them.Punch.Spec()
	if !spec.Special && (pressed == engine.GuardHigh) == (spec.Height == combat.High) {
		m.run.Reaction(m.run.Now() - m.toldAt)
	}
	m.toldAt = 0
}
