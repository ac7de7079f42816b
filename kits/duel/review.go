package duel

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// tooLittle is blamed for a verdict that went against a player who made no other mistake.
var tooLittle = review.Fault{
	Name: "bout left to the judges", Plural: "bouts left to the judges",
	Tip: "You did too little to take the verdict. Step in with {right}, and land more than they do.",
}

// Waste records a mistake of the player's that only this game knows, and how
// much health it is reckoned to be worth.
func (m *Match) Waste(fault review.Fault, worth engine.Fixed) {
	m.tallies[combat.Player].Waste(fault, worth)
}

// Blame names the one mistake that is about to lose the player the bout, whatever
// went before it.
func (m *Match) Blame(fault review.Fault) { m.blamed = fault }

// review gives the result its figures and its tip, in case this bout is the last.
func (m *Match) review() {
	if m.versus {
		m.reviewVersus()
		return
	}
	tally, lost := &m.tallies[combat.Player], m.winner == combat.Opponent
	figures := append(tally.PunchFigures(), tally.Foiled.Figure("Attacks foiled"))
	if m.blamed != (review.Fault{}) {
		tally = &review.Tally{}
		tally.Waste(m.blamed, engine.One)
	} else if lost {
		tally.Waste(tooLittle, 1)
	}
	drawn := tally.ReviewBy(m.measure, controls(m.rules), figures...)
	if m.hooks.Tip != nil {
		drawn.Tip = m.hooks.Tip(drawn.Tip)
	}
	if character, has := m.character(); has && character.Hint() != "" && lost && m.blamed == (review.Fault{}) {
		drawn.Tip += " " + character.Hint()
	}
	m.Run.SetReview(drawn)
}

// measureFor returns what to weigh in the review of a bout that has just been decided.
func (m *Match) measureFor(winner combat.Side) review.Measure {
	switch {
	case winner == combat.Opponent && m.You().Health == 0:
		return review.ByHealth
	case m.rules.OnPoints:
		return review.ByCleanHits
	case winner == combat.Player:
		return review.ByMistakes
	default:
		return review.ByAllCosts
	}
}

// reviewVersus gives each player's punches and counters, and takes no side with a tip.
func (m *Match) reviewVersus() {
	var figures []engine.Figure
	for side := combat.Player; side <= combat.Opponent; side++ {
		own := m.tallies[side].PunchFigures()
		own[0].Label, own[1].Label = m.Name(side)+" landed", m.Name(side)+" counters"
		figures = slices.Concat(figures, own)
	}
	m.Run.SetReview(engine.Review{Figures: figures})
}
