package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/internal/ringside"
)

const (
	leftRope  = 150 * engine.One
	rightRope = 810 * engine.One

	introTime   engine.Millis = 2400
	roundTitle  engine.Millis = 1600
	adviceTime  engine.Millis = 4500
	stopTime    engine.Millis = 1300
	bellTitle   engine.Millis = 700
	clapperTime               = 10 * engine.Second
	// Between rounds a boxer gets back this share of the health they have lost.
	cornerRecovery engine.Percent = 35
)

func (m *Match) beginBout() {
	you, them := m.ladder.boxers(m.Run.Difficulty)
	if m.rules.Surge {
		you.Charge, them.Charge = 100, 100
	}
	m.Bout = combat.NewBout(combat.Ring{Left: leftRope, Right: rightRope}, you, them)
	m.rival = newRival(m.Run, m.ladder.contender(), m.ladder.ramped(m.Run.Difficulty))
	m.scorer.beginBout()
	m.falls, m.frame.Round, m.clock = [2]int{}, 1, m.rules.RoundTime
	m.pause(waitingForBell, introTime, m.ringBell)
	m.Run.ReachRound(m.ladder.rung + 1)
	call(m.hooks.BoutBegins)
}

// pause enters a part of the match that lasts for a time.
func (m *Match) pause(next part, span engine.Millis, then func()) {
	m.halt(next)
	m.frame.Break(span, then)
}

// halt enters a part of the match in which nobody boxes.
func (m *Match) halt(next part) {
	if m.part == fighting {
		m.rival.mind.Restart(m.Bout)
	}
	m.part = next
}

// introduce names the boxers. A contender with a line makes an entrance.
func (m *Match) introduce() {
	if m.versus {
		m.frame.Show("Player 1 v Player 2", "Touch gloves.", introTime)
		return
	}
	contender := m.ladder.contender()
	person, quote := contender.Person, ""
	if tune := person.Tune(); tune != "" {
		m.Run.Emit(engine.Event{Cue: tune})
	}
	if line := cmp.Or(contender.Line, person.Line()); line != "" {
		m.entrance, quote = entrance{on: true, line: line, bell: m.ringBell}, text.Fill("“{$line}”", line)
		m.pause(waitingForBell, entranceTime, m.ringBell)
	}
	m.frame.Show(person.Name(), contender.Intro, m.frame.BreakLeft())
	bout := text.Fill("Bout {$number}: {$name}.", m.ladder.rung+1, person.Name())
	m.Run.Emit(engine.Event{Say: text.Join(bout, contender.Intro, quote), Terse: bout})
}

func (m *Match) ringBell() {
	m.Run.Emit(engine.Event{Cue: cue.Bell})
	m.resume("FIGHT!")
}

func (m *Match) boxOn() {
	m.drift.toMarks(&m.Bout)
	m.resume("BOX ON!")
}

// resume starts the boxing, from wherever the boxers are standing.
func (m *Match) resume(title string) {
	m.caller, m.neutral = ringside.Caller{CallEverySlip: m.rules.CallSlips}, ringside.Neutral{}
	m.part, m.scorer.toldAt, m.scorer.foiled = fighting, 0, 0
	m.tape.erase()
	m.frame.Show(title, "", bellTitle)
}

func (g engineGame) endRound() {
	g.Run.Emit(engine.Event{Cue: cue.Bell})
	g.drift.toMarks(&g.Bout)
	call(g.hooks.RoundEnds)
	if g.part != fighting {
		return
	}
	if g.frame.Round >= g.rules.Rounds {
		g.DecideByLead(lead(&g.Bout, g.falls), "DECISION", "on points")
		return
	}
	for side := range g.Bout.Boxers {
		b := &g.Bout.Boxers[side]
		b.Heal(engine.Scale(b.MaxHealth-b.Health, cornerRecovery))
		b.Stamina = combat.FullStamina
	}
	g.frame.Round, g.clock = g.frame.Round+1, g.rules.RoundTime
	g.pause(waitingForBell, roundTitle, g.ringBell)
	if !g.offer.open() {
		g.announceRound()
	}
}

// announceRound names the round. Before the second, the corner has spotted something.
func (g engineGame) announceRound() {
	advice := ""
	if hint := g.rival.hint(); hint != "" && !g.versus && g.frame.Round == 2 {
		advice = hint
		g.pause(waitingForBell, adviceTime, g.ringBell)
	}
	g.frame.Show(frame.RoundTitle(g.frame.Round), advice, g.frame.BreakLeft())
	g.Run.Say(text.Join(text.Fill("Round {$number}.", g.frame.Round), advice))
}

// Stop halts the boxing under a banner, which is also spoken, then starts it
// again from the marks.
func (m *Match) Stop(title, subtitle string) {
	m.pause(stopped, stopTime, m.boxOn)
	m.frame.Show(title, subtitle, stopTime)
	m.Run.Say(subtitle)
}
