package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/internal/ringside"
)

const (
	countedOut                 = 10
	firstCount   engine.Millis = 1100 // after the fall
	countBeat    engine.Millis = 620
	recountPause engine.Millis = 4000 // in a lesson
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

// beginCount counts over whoever is down, or ends the bout if they have used up
// their knockdowns.
func (g engineGame) beginCount(knockdowns []combat.Event) {
	g.count = count{beatLeft: firstCount, opponentUp: earliestRise}
	news := ""
	for _, knockdown := range knockdowns {
		side := knockdown.By.Other()
		g.Floor(side)
		g.falls[side]++
		news = text.Fill("{$name} is down.", g.Name(side))
		if side == combat.Opponent && !g.versus {
			g.count.opponentUp = g.Run.Rand.Between(earliestRise+1, latestRise)
			g.scorer.award(knockdownPoints)
			continue
		}
		g.count.presses[side] = pressesToRise * g.falls[side]
		if !g.versus {
			news = "You are down."
		}
		news = text.Join(news, risingHint(side, g.versus))
	}
	if max(g.falls[combat.Player], g.falls[combat.Opponent]) > g.rules.Knockdowns {
		g.knockOut(lead(&g.Bout, g.falls))
		return
	}
	g.halt(counting)
	g.Run.Say(news)
}

func (g engineGame) knockOut(lead int) {
	how := "by knockout"
	if lead == 0 {
		how = "with both of you down"
	}
	g.DecideByLead(lead, "K.O.", how)
}

func risingHint(side combat.Side, versus bool) string {
	if !versus {
		return "Tap {jab} to get up!"
	}
	return [...]string{"Player 1: tap {jab} to get up!", "Player 2: tap {second-jab} to get up!"}[side]
}

func (g engineGame) runCount(in *engine.Input) {
	c, second := &g.count, in.Second()
	for side, command := range [...]combat.Command{combat.CommandFrom(in), combat.CommandFrom(&second)} {
		if c.presses[side] > 0 && command.Punch != combat.NoPunch {
			c.presses[side]--
			g.Run.Emit(engine.Event{Cue: cue.GuardLow, Pitch: -c.presses[side], Caption: "Getting up"})
		}
	}
	if !c.beatLeft.CountDown() {
		return
	}
	owing := c.presses != [2]int{}
	switch {
	case !owing && c.number >= c.opponentUp:
		revive(&g.Bout)
		g.Run.Say("Box on.")
		g.boxOn()
	case c.number == countedOut && g.rules.Lesson:
		c.number, c.beatLeft = 0, recountPause
		g.frame.Show("TOO LATE", "Ten is a knockout. Try again.", recountPause)
		g.reportMistake(finding{grade: late, words: "Late: ten is a knockout."})
	case c.number == countedOut:
		g.knockOut(min(c.presses[combat.Opponent], 1) - min(c.presses[combat.Player], 1))
	default:
		c.number++
		c.beatLeft = countBeat
		g.Run.Emit(engine.Event{Cue: cue.Count, Pitch: c.number})
		if owing && !g.versus {
			g.Run.AwaitAnswer(engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)
		}
	}
}

func revive(bout *combat.Bout) {
	for side := range bout.Boxers {
		if b := &bout.Boxers[side]; b.Health == 0 {
			b.Heal(engine.Scale(b.MaxHealth, risenHealth))
			b.Stamina = combat.FullStamina
		}
	}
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
		m.Run.Emit(ringside.About(&m.Bout, side, cue.TheyGoDown))
	case side == combat.Player:
		m.Run.Emit(cue.Over(&m.Bout, side, cue.YouGoDown))
	default:
		m.Run.Emit(cue.Over(&m.Bout, side, cue.TheyGoDown))
	}
}
