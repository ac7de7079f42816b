package duel

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// notes add up the coach's findings, for the HUD and for the summary on leaving.
type notes struct {
	graded    [gradeCount]int
	off       [gradeCount]engine.Millis // in all
	countered review.Share
}

func (n *notes) add(said finding) {
	n.graded[said.grade]++
	n.off[said.grade] += said.off
}

func (n *notes) judged() int {
	return n.graded[inTime] + n.graded[early] + n.graded[late] + n.graded[wrong]
}

func (n *notes) report(hud *engine.HUD) {
	if n.judged() == 0 {
		hud.Text(inTimeField, "")
	} else {
		hud.Count(inTimeField, n.graded[inTime], n.judged())
	}
}

func (n *notes) review(tally *review.Tally, attacked bool) engine.Review {
	figures := []engine.Figure{tally.Landed.Figure("Punches landed")}
	if attacked {
		figures = append(figures, tally.Foiled.Figure("Attacks foiled"), n.countered.Figure("Openings countered"))
	}
	tip := text.Join(
		n.lean(early, "You were early once, by {$time}.", "You were early {$count} times, by {$time} on average."),
		n.lean(late, "You were late once, by {$time}.", "You were late {$count} times, by {$time} on average."),
	)
	if tip == "" && n.graded[inTime] > 0 {
		tip = "You were never early or late."
	}
	return engine.Review{Figures: figures, Tip: tip}
}

func (n *notes) lean(way grade, once, often string) string {
	if n.graded[way] == 0 {
		return ""
	}
	return text.Count(n.graded[way], once, often, (n.off[way] / engine.Millis(n.graded[way])).Message())
}
