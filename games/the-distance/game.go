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
	game := about()
	game.Records = engine.BestScore | engine.LongestCombo | engine.BestAccuracy | engine.FastestReaction
	game.Medals = engine.Medals{Bronze: 5000, Silver: 11000, Gold: 18500}
	game.Closeup = 600
	veteran := duel.Contender{
		Person: art.Duke, Style: ai.Pressure, Health: 340, Power: 270, Intro: "Never been stopped. Outpoint him.",
	}
	return duel.Define(game, duel.Rules{
		Venue: art.Fairground, Ladder: []duel.Contender{veteran},
		Rounds: rounds, RoundTime: 45 * engine.Second, Knockdowns: 3, OnPoints: true,
		Purse: 200, Twist: judge,
		Versus: "Three rounds on the cards. Whoever lands more clean punches takes each one.",
	})
}

func judge(m *duel.Match) duel.Hooks {
	const you, them = combat.Player, combat.Opponent
	var landed, fallsBefore, total [2]int
	var bruise [2]engine.Fixed // what blocks have cost each boxer, which their next clean hit wins back
	cards := [rounds]string{"?", "?", "?"}
	ice := duel.Choice{Title: "Ice", Detail: "get back up to 40 health", Sign: engine.SignHeart,
		Take: func() { m.You().Heal(40 * engine.One) }}
	air := duel.Choice{Title: "Air", Detail: "stamina returns 50% faster", Sign: engine.SignDrop,
		Take: func() { m.You().Wind += 50 }}

	return duel.Hooks{
		Event: func(event combat.Event) {
			if event.Clean() {
				landed[event.By]++
				m.Bout.Boxers[event.By].Heal(bruise[event.By])
				bruise = [2]engine.Fixed{}
			} else if event.Kind == combat.Blocked {
				bruise[event.By.Other()] += event.Damage
			}
		},
		RoundEnds: func() {
			falls := [2]int{m.Falls(you) - fallsBefore[you], m.Falls(them) - fallsBefore[them]}
			marks := mark(landed, falls)
			for side := you; side <= them; side++ {
				total[side] += marks[side]
				fallsBefore[side] = m.Falls(side)
			}
			m.Run.AddScore(marginPoints * max(landed[you]-landed[them], 0))
			landed = [2]int{}
			cards[m.Round()-1] = strconv.Itoa(marks[you]) + "-" + strconv.Itoa(marks[them])
			switch {
			case m.Round() == rounds:
				m.DecideByLead(total[you]-total[them], "DECISION", onTheCards(total))
			case !m.Versus():
				m.Offer(standing(total), ice, air)
			}
		},
		Report: func(hud *engine.HUD) {
			hud.Number("player-landed", landed[you])
			hud.Number("opponent-landed", landed[them])
		},
		Behind:  func(c *engine.Canvas) { drawScoreCards(c, cards) },
		InFront: drawJudges,
	}
}

// mark scores one round. It goes to whoever fell less, and then to whoever landed more.
// The loser gets 9, and each boxer loses a point for each fall.
func mark(landed, falls [2]int) (marks [2]int) {
	for side := range marks {
		other := 1 - side
		marks[side] = 10 - falls[side]
		if cmp.Or(falls[other]-falls[side], landed[side]-landed[other]) < 0 {
			marks[side]--
		}
	}
	return marks
}
