package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// review gives the result its figures and its tip, in case this bout is the last.
func (m *Match) review() {
	if m.versus {
		m.reviewVersus()
		return
	}
	review := m.tallies[combat.Player].Review(controls(m.rules))
	if m.hooks.Tip != nil {
		review.Tip = m.hooks.Tip(review.Tip)
	}
	if character, has := m.character(); has && m.winner == combat.Opponent {
		review.Tip += " " + character.Hint
	}
	m.Run.SetReview(review)
}

// reviewVersus gives each player's punches and counters, and takes no side with a tip.
func (m *Match) reviewVersus() {
	var review engine.Review
	for side := combat.Player; side <= combat.Opponent; side++ {
		figures := m.tallies[side].Review(controls(m.rules)).Figures
		review.Figures = append(review.Figures,
			engine.Figure{Label: m.Name(side) + " landed", Value: figures[0].Value},
			engine.Figure{Label: m.Name(side) + " counters", Value: figures[1].Value},
		)
	}
	m.Run.SetReview(review)
}
