package duel

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const verdictTime engine.Millis = 2800

// lead is above zero if the player is ahead, and below if they are behind: on
// knockdowns, then on their share of health.
func (m *Match) lead() int {
	you, them := m.You(), m.Them()
	return cmp.Or(
		m.falls[combat.Opponent]-m.falls[combat.Player],
		int(you.Health*them.MaxHealth-them.Health*you.MaxHealth),
	)
}

// DecideByLead ends the bout for the player if their lead is above zero, and
// against them if it is below. Level, a contender keeps their place, and two
// players draw.
func (m *Match) DecideByLead(lead int, title, how string) {
	switch {
	case lead > 0:
		m.Decide(combat.Player, title, how)
	case lead < 0 || !m.versus:
		m.Decide(combat.Opponent, title, how)
	default:
		m.drawn = true
		m.giveVerdict("DRAW", "Nothing could part you.")
	}
}

// Decide ends the bout. The title goes on the banner, and how completes the
// sentence "You beat them", as "on points" does.
func (m *Match) Decide(winner combat.Side, title, how string) {
	m.winner = winner
	loser := m.Name(winner.Other())
	if loser == "You" {
		loser = "you"
	}
	if winner == combat.Player {
		m.scoreWin()
	}
	m.giveVerdict(title, m.Name(winner)+" beat "+loser+" "+how+".")
}

func (m *Match) giveVerdict(title, summary string) {
	m.summary = summary
	m.part, m.partLeft = verdict, verdictTime
	m.show(title, summary, verdictTime)
	if anyoneDown(&m.Bout) {
		m.banner.life -= art.FallPause
	}
	m.Run.Say(summary)
}

func (m *Match) afterVerdict() {
	m.review()
	bouts, lost := len(m.rules.Ladder), m.winner == combat.Opponent
	switch {
	case m.drawn:
		m.Run.Lose(m.summary)
	case m.versus:
		m.Run.Win(m.summary)
	case lost && m.rung >= bouts:
		m.Run.Win("You beat " + strconv.Itoa(m.rung) + " challengers before one of them stopped you.")
	case lost && bouts > 1:
		m.Run.Lose(m.summary + " That was bout " + strconv.Itoa(m.rung+1) + " of " + strconv.Itoa(bouts) + ".")
	case lost:
		m.Run.Lose(m.summary)
	case m.rung == bouts-1 && !m.rules.Endless:
		m.Run.Win(m.summary)
	default:
		m.part, m.partLeft = betweenBouts, engine.Tick
		call(m.hooks.BoutWon)
	}
}

func (m *Match) nextBout() {
	m.rung++
	m.beginBout()
	m.introduce()
}
