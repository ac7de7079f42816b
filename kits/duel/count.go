package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	countedOut               = 10
	firstCount engine.Millis = 1100 // after the fall
	countBeat  engine.Millis = 620
	// Nobody is up before this count, and an opponent is up by latestRise.
	earliestRise = 3
	latestRise   = 6
	// The player gets up by pressing this many times for each fall so far.
	pressesToRise = 6

	risenHealth engine.Percent = 45
)

// count is the referee's count over one boxer, or both.
type count struct {
	number     int
	beatLeft   engine.Millis
	opponentUp int // the number at which the opponent rises
	presses    int // that the player still owes
}

// knockDown drops whoever has no health left. That starts a count, or ends
// the bout if they have used up their knockdowns.
func (m *Match) knockDown() {
	m.count = count{beatLeft: firstCount, opponentUp: earliestRise}
	if m.drop(combat.Opponent, cue.TheyGoDown) {
		m.count.opponentUp = m.Run.Rand.Between(earliestRise+1, latestRise)
		m.Run.AddScore(knockdownPoints)
	}
	if m.drop(combat.Player, cue.YouGoDown) {
		m.count.presses = pressesToRise * m.falls[combat.Player]
	}

	switch {
	case max(m.falls[combat.Player], m.falls[combat.Opponent]) > m.rules.Knockdowns:
		m.knockOut(m.leader())
	case m.count.presses > 0:
		m.part = counting
		m.Run.Say("You are down. Tap {jab} to get up.")
	default:
		m.part = counting
		m.Run.Say(m.contender().Person.Name() + " is down.")
	}
}

func (m *Match) knockOut(winner combat.Side) { m.Decide(winner, "K.O.", "by knockout") }

// drop floors a boxer who has no health left, and reports whether it did.
func (m *Match) drop(side combat.Side, sound engine.Cue) bool {
	if m.Bout.Boxers[side].Health > 0 {
		return false
	}
	m.Bout.Boxers[side].Fall()
	m.falls[side]++
	m.Run.Emit(cue.Over(&m.Bout, side, sound))
	return true
}

func (m *Match) runCount(in *engine.Input) {
	c := &m.count
	if c.presses > 0 && combat.CommandFrom(in).Punch != combat.NoPunch {
		c.presses--
		m.Run.Emit(engine.Event{Cue: cue.GuardLow, Pitch: -c.presses, Caption: "Getting up"})
	}
	if !c.beatLeft.CountDown() {
		return
	}
	switch {
	case c.presses == 0 && c.number >= c.opponentUp:
		m.rise()
	case c.number == countedOut:
		m.knockOut(combat.Opponent)
	default:
		c.number++
		c.beatLeft = countBeat
		m.Run.Emit(engine.Event{Cue: cue.Count, Pitch: c.number})
		if c.presses > 0 {
			m.Run.AwaitAnswer()
		}
	}
}

func (m *Match) rise() {
	for side := range m.Bout.Boxers {
		if b := &m.Bout.Boxers[side]; b.Health == 0 {
			b.Heal(engine.Scale(b.MaxHealth, risenHealth))
			b.Stamina = combat.FullStamina
		}
	}
	m.Run.Say("Box on.")
	m.boxOn()
}
