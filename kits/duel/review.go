package duel

// review gives the result its figures and its tip, in case this bout is the last.
func (m *Match) review() {
	review := m.tally.Review(controls(m.rules))
	if m.hooks.Tip != nil {
		review.Tip = m.hooks.Tip(review.Tip)
	}
	m.Run.SetReview(review)
}
