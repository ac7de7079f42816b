package duel

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const verdictTime engine.Millis = 2800

// finish is how a bout was settled.
type finish struct{ title, phrase string }

var (
	byKnockout = finish{title: "K.O.", phrase: "by knockout"}
	onPoints   = finish{title: "DECISION", phrase: "on points"}
)

// leader returns who is ahead: on knockdowns, then on their share of health.
// A contender keeps their place on a dead heat.
func (m *match) leader() combat.Side {
	you, them := m.boxer(combat.Player), m.boxer(combat.Opponent)
	lead := m.falls[combat.Opponent] - m.falls[combat.Player]
	if lead == 0 {
		lead = int(you.Health*them.MaxHealth - them.Health*you.MaxHealth)
	}
	if lead > 0 {
		return combat.Player
	}
	return combat.Opponent
}

func (m *match) decide(winner combat.Side, how finish) {
	name := m.contender().Person.Name()
	m.summary = name + " beat you " + how.phrase + "."
	if winner == combat.Player {
		m.summary = "You beat " + name + " " + how.phrase + "."
		m.scoreWin()
	}
	m.winner = winner
	m.part, m.partLeft = verdict, verdictTime
	m.show(how.title, m.summary, verdictTime)
	m.run.Say(m.summary)
}

func (m *match) afterVerdict() {
	bouts := strconv.Itoa(len(m.rules.Ladder))
	switch {
	case m.winner == combat.Opponent:
		m.run.Lose(m.summary + " That was bout " + strconv.Itoa(m.rung+1) + " of " + bouts + ".")
	case m.rung == len(m.rules.Ladder)-1:
		m.run.Win(m.summary + " The title is yours.")
	default:
		m.rung++
		m.beginBout()
		m.introduce()
	}
}
