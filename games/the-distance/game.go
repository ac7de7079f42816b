// Package thedistance is three rounds on the judges' cards, where the number
// of clean punches counts and their weight does not.
package thedistance

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

const (
	rounds       = 3
	marginPoints = 40 // for each punch by which a round is won
)

// Game returns The Distance.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "the-distance",
		Title:  "The Distance",
		Pitch:  "He has never been stopped. Win it on the cards, one round at a time.",
		Trains: "Pacing",
		Instructions: []string{
			"Win on the judges' cards. Whoever lands more clean punches takes the round, 10 to 9. Level is not enough.",
			"A quick {jab} counts as much as a heavy {uppercut}, but a knockdown costs an extra point.",
			"Guard with {guard-high} or {guard-low}. In the corner, choose your repairs with {left} or {right}.",
		},
		ByEar: append(duel.ByEar(), "{status-you} and {status-them} speak the punches landed in this round."),
		HUD: []engine.Field{
			{Name: "player-landed", Label: "Landed", Group: engine.GroupYou},
			{Name: "opponent-landed", Label: "Landed", Group: engine.GroupThem},
		},
		Cues:    duel.ChoiceCues(),
		Records: engine.BestScore | engine.LongestCombo | engine.BestAccuracy | engine.FastestReaction,
		Medals:  engine.Medals{Bronze: 5000, Silver: 11000, Gold: 18500},
	}
	veteran := duel.Contender{Person: art.Duke, Style: ai.Pressure, Health: 260, Power: 130, Intro: "Never been stopped. Outpoint him."}
	return duel.Define(about, duel.Rules{
		Venue: art.Fairground, Ladder: []duel.Contender{veteran},
		Rounds: rounds, RoundTime: 35 * engine.Second, Knockdowns: 3, OnPoints: true, Twist: judge,
		Versus: "Three rounds on the cards. Whoever lands more clean punches takes each one.",
	})
}

func judge(m *duel.Match) duel.Hooks {
	const you, them = combat.Player, combat.Opponent
	var landed, fallsBefore, total [2]int
	cards := [rounds]string{"?", "?", "?"}
	ice := duel.Choice{Title: "Ice", Detail: "get back up to 40 health", Sign: engine.SignHeart,
		Take: func() { m.You().Heal(40 * engine.One) }}
	air := duel.Choice{Title: "Air", Detail: "stamina returns 50% faster", Sign: engine.SignDrop,
		Take: func() { m.You().Wind += 50 }}

	return duel.Hooks{
		Event: func(event combat.Event) {
			if event.Clean() {
				landed[event.By]++
			}
		},
		RoundEnds: func() {
			var marks [2]int
			for side := you; side <= them; side++ {
				marks[side] = 10 - (m.Falls(side) - fallsBefore[side])
				if landed[side] < landed[side.Other()] {
					marks[side]--
				}
				total[side] += marks[side]
				fallsBefore[side] = m.Falls(side)
			}
			m.Run.AddScore(marginPoints * max(landed[you]-landed[them], 0))
			landed = [2]int{}
			cards[m.Round()-1] = strconv.Itoa(marks[you]) + "-" + strconv.Itoa(marks[them])
			score := strconv.Itoa(max(total[you], total[them])) + " to " + strconv.Itoa(min(total[you], total[them]))
			standing := [...]string{"You trail", "You are level", "You lead"}[1+cmp.Compare(total[you], total[them])]
			switch {
			case m.Round() == rounds:
				m.DecideByLead(total[you]-total[them], "DECISION", "on the cards, which read "+score)
			case !m.Versus():
				m.Offer(standing+" on the cards, "+score+".", ice, air)
			}
		},
		Report: func(hud *engine.HUD) {
			hud.Number("player-landed", landed[you])
			hud.Number("opponent-landed", landed[them])
		},
		Behind: func(c *engine.Canvas) {
			for i, heading := range [rounds]string{"ROUND 1", "ROUND 2", "ROUND 3"} {
				drawScoreCard(c, float64(62+104*i), 150, heading, cards[i])
			}
		},
		InFront: drawJudges,
	}
}
