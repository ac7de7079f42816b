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
	opponentUp int    // the number at which the opponent rises
	presses    [2]int // that each player still owes
}

// knockDown drops whoever has no health left. That starts a count, or ends
// the bout if they have used up their knockdowns.
func (m *Match) knockDown() {
	m.count = count{beatLeft: firstCount, opponentUp: earliestRise}
	news := ""
	for _, side := range [...]combat.Side{combat.Opponent, combat.Player} {
		if m.Bout.Boxers[side].Health > 0 {
			continue
		}
		m.Floor(side)
		m.falls[side]++
		news = m.Name(side) + " is down."
		if side == combat.Opponent && !m.versus {
			m.count.opponentUp = m.Run.Rand.Between(earliestRise+1, latestRise)
			if !m.rules.Unscored {
				m.Run.AddScore(knockdownPoints)
			}
			continue
		}
		m.count.presses[side] = pressesToRise * m.falls[side]
		if !m.versus {
			news = "You are down."
		}
		news += " " + m.risingHint(side)
	}

	if max(m.falls[combat.Player], m.falls[combat.Opponent]) > m.rules.Knockdowns {
		m.knockOut(m.lead())
		return
	}
	m.part = counting
	m.Run.Say(news)
}

func (m *Match) knockOut(lead int) {
	if lead == 0 {
		m.DecideByLead(lead, "K.O.", "with both of you down")
	} else {
		m.DecideByLead(lead, "K.O.", "by knockout")
	}
}

func (m *Match) risingHint(side combat.Side) string {
	if !m.versus {
		return "Tap {jab} to get up!"
	}
	return [...]string{"Player 1: tap {jab} to get up!", "Player 2: tap {second-jab} to get up!"}[side]
}

func (m *Match) runCount(in *engine.Input) {
	c, second := &m.count, in.Second()
	for side, command := range [...]combat.Command{combat.CommandFrom(in), combat.CommandFrom(&second)} {
		if c.presses[side] > 0 && command.Punch != combat.NoPunch {
			c.presses[side]--
			m.Run.Emit(engine.Event{Cue: cue.GuardLow, Pitch: -c.presses[side], Caption: "Getting up"})
		}
	}
	if !c.beatLeft.CountDown() {
		return
	}
	owing := c.presses != [2]int{}
	switch {
	case !owing && c.number >= c.opponentUp:
		m.rise()
	case c.number == countedOut:
		m.knockOut(min(c.presses[combat.Opponent], 1) - min(c.presses[combat.Player], 1))
	default:
		c.number++
		c.beatLeft = countBeat
		m.Run.Emit(engine.Event{Cue: cue.Count, Pitch: c.number})
		if owing && !m.versus {
			m.Run.AwaitAnswer(engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)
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

// Trip is [Match.Floor] for a fall that no blow caused, so that the replay shows none.
func (m *Match) Trip(side combat.Side) {
	m.tape.blows[side.Other()] = blow{}
	m.Floor(side)
}

// Floor drops a boxer, with the cue for it.
func (m *Match) Floor(side combat.Side) {
	m.Bout.Boxers[side].Fall()
	switch {
	case m.versus:
		m.Run.Emit(cue.About(&m.Bout, side, cue.TheyGoDown))
	case side == combat.Player:
		m.Run.Emit(cue.Over(&m.Bout, side, cue.YouGoDown))
	default:
		m.Run.Emit(cue.Over(&m.Bout, side, cue.TheyGoDown))
	}
}
