package duel

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// moments lists what the inspector can freeze on. A scripted opponent decides nothing.
func moments(rules Rules) []engine.Moment {
	if rules.Scripted {
		return combat.Moments()
	}
	return append(combat.Moments(), ai.DecisionMoment)
}

// mark tells the inspector of this tick's moments.
func (m *Match) mark(events []combat.Event) {
	combat.Mark(m.Run, events)
	if !m.rules.Scripted {
		m.rival.mind.Mark(m.Run)
	}
}

var partNames = [...]string{"waiting for the bell", "fighting", "stopped", "counting", "decided", "between bouts"}

func (m *Match) inspect(c *engine.Canvas) {
	m.Bout.Inspect(c)
	notes := c.Notes("Boxers")
	notes.Add("bout", "#; gap #; impact #", partNames[m.part], m.Bout.Gap().Whole(), m.Bout.Freeze)
	notes.Add("health", "# and #", m.You().Health, m.Them().Health)
	if !m.rules.Scripted {
		m.rival.mind.Inspect(c.Notes("Opponent"))
	}
}
