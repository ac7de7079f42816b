package duel

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const verdictTime engine.Millis = 2800

// leader returns who is ahead: on knockdowns, then on their share of health.
// A contender keeps their place on a dead heat.
func (m *Match) leader() combat.Side {
	you, them := m.You(), m.Them()
	lead := m.falls[combat.Opponent] - m.falls[combat.Player]
	if lead == 0 {
		lead = int(you.Health*them.MaxHealth - them.Health*you.MaxHealth)
	}
	if lead > 0 {
		return combat.Player
	}
	return combat.Opponent
}

// Decide ends the bout. The title goes on the banner, and how completes the
// sentence "You beat them", as "on points" does.
func (m *Match) Decide(winner combat.Side, title, how string) {
	name := m.contender().Person.Name()
	m.summary = name + " beat you " + how + "."
	if winner == combat.Player {
		m.summary = "You beat " + name + " " + how + "."
		m.scoreWin()
	}
	m.winner = winner
	m.part, m.partLeft = verdict, verdictTime
	m.show(title, m.summary, verdictTime)
	m.Run.Say(m.summary)
}

func (m *Match) afterVerdict() {
	m.review()
	bouts, lost := len(m.rules.Ladder), m.winner == combat.Opponent
	switch {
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
