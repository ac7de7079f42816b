package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A clean hit's points come from the punch table. Hits, blocks and slips all
// extend the combo, which multiplies them.
const (
	blockPoints     = 30
	slipPoints      = 45
	answerPoints    = 40 // on top, for the first clean hit after a block or slip
	grazePoints     = 4
	knockdownPoints = 100
	boutPoints      = 100 // times the rung
	healthPoints    = 2   // for each point of health kept
	secondPoints    = 2   // for each second left on the clock
)

func (m *Match) score(event combat.Event) {
	switch {
	case event.By == combat.Opponent && event.Kind == combat.Told:
		m.toldAt, m.foiled = m.Run.Now(), false
	case m.rules.Unscored:
	case event.By == combat.Player:
		m.scoreYours(event)
	default:
		m.scoreTheirs(event)
	}
}

func (m *Match) scoreTheirs(event combat.Event) {
	switch event.Kind {
	case combat.Blocked:
		m.foiled = true
		m.Run.AddCombo(blockPoints)
	case combat.Slipped:
		m.foiled = true
		m.Run.AddCombo(slipPoints)
	case combat.Grazed, combat.Landed, combat.Countered:
		m.Run.BreakCombo()
	}
}

func (m *Match) scoreYours(event combat.Event) {
	switch {
	case event.Clean() && m.foiled:
		m.foiled = false
		m.Run.AddCombo(event.Points + answerPoints)
	case event.Clean():
		m.Run.AddCombo(event.Points)
	case event.Kind == combat.Grazed:
		m.Run.AddScore(grazePoints)
	}
}

func (m *Match) scoreWin() {
	if m.rules.Unscored {
		return
	}
	health, seconds := m.You().Health.Whole(), int(m.clock/engine.Second)
	if m.rules.NoHealth {
		health = 0
	}
	m.Run.AddScore(boutPoints*(m.rung+1) + healthPoints*health + secondPoints*seconds)
}

// timeReaction measures from a tell to the press that answers it, if the
// first guard pressed is the right one.
func (m *Match) timeReaction(in *engine.Input) {
	them := m.Them()
	pressed := in.FirstPressed(engine.GuardHigh, engine.GuardLow)
	if _, coming := them.ImpactIn(); !coming || m.toldAt == 0 || pressed == engine.NoAction {
		return
	}
	spec := them.Punch.Spec()
	if !spec.Special && (pressed == engine.GuardHigh) == (spec.Height == combat.High) {
		m.Run.Reaction(m.Run.Now() - m.toldAt)
	}
	m.toldAt = 0
}
