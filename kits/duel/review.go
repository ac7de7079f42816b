package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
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
func (m *Match) Blame(fault review.Fault) { m.verdict.blamed = fault }

// review gives the result its figures and its tip, in case this bout is the last.
func (g engineGame) review() {
	if g.versus {
		g.Run.SetReview(reviewForTwo(&g.tallies))
		return
	}
	tally, hint := &g.tallies[combat.Player], ""
	figures := append(tally.PunchFigures(), tally.Foiled.Figure("Attacks foiled"))
	if g.verdict.blamed != (review.Fault{}) {
		tally = &review.Tally{}
		tally.Waste(g.verdict.blamed, engine.One)
	} else if g.verdict.winner == combat.Opponent {
		tally.Waste(tooLittle, 1)
		hint = g.rival.hint()
	}
	drawn := tally.ReviewBy(g.verdict.measure, figures...)
	if g.hooks.Tip != nil {
		drawn.Tip = g.hooks.Tip(drawn.Tip)
	}
	drawn.Tip = text.Join(drawn.Tip, hint)
	g.Run.SetReview(drawn)
}

// measureFor returns what to weigh in the review of a bout that has just been decided.
func measureFor(winner combat.Side, you *combat.Boxer, onPoints bool) review.Measure {
	switch {
	case winner == combat.Opponent && you.Health == 0:
		return review.ByHealth
	case onPoints:
		return review.ByCleanHits
	case winner == combat.Player:
		return review.ByMistakes
	default:
		return review.ByAllCosts
	}
}

// reviewForTwo gives each player's punches and counters, and takes no side with a tip.
func reviewForTwo(tallies *[2]review.Tally) (both engine.Review) {
	for side, name := range playerNames {
		own := tallies[side].PunchFigures()
		own[0].Label = text.Fill("{$player} landed", name)
		own[1].Label = text.Fill("{@how many they threw}{$player} counters", name)
		both.Figures = append(both.Figures, own...)
	}
	return both
}
