package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const driftTime engine.Millis = 420

// betweenTimes returns what a boxer does while nobody is boxing: make an
// entrance, gloat over a fall, or celebrate a win.
func (m *Match) betweenTimes(side combat.Side) combat.Command {
	switch m.part {
	case waitingForBell:
		return combat.Command{Showboat: side == combat.Opponent && m.flourishing()}
	case verdict, betweenBouts:
		return m.Bout.StandOff(side, !m.drawn && side == m.winner)
	default:
		return m.Bout.StandOff(side, isDown(&m.Bout, side.Other()))
	}
}

// drift shows the boxers on their way back to their marks, where by the rules
// they already stand.
type drift struct {
	from [2]engine.Fixed // relative to the marks
	left engine.Millis
}

// toMarks sends the boxers back, and stands up whoever is down.
func (m *Match) toMarks() {
	before := m.Bout.Boxers
	m.Bout.BoxOn()
	for side := range before {
		m.drift.from[side] = before[side].X - m.Bout.Boxers[side].X
	}
	m.drift.left = driftTime
}

func (d *drift) of(side combat.Side) float64 {
	left := d.left.Seconds() / driftTime.Seconds()
	return d.from[side].Float() * left * left
}
