package duel

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	playerHealth = 100
	leftRope     = 150 * engine.One
	rightRope    = 810 * engine.One

	introTime   engine.Millis = 2400
	roundTitle  engine.Millis = 1600
	bellTitle   engine.Millis = 700
	clapperTime               = 10 * engine.Second
	// Between rounds a boxer gets back this share of the health they have lost.
	cornerRecovery engine.Percent = 35
)

// part is the piece of a bout that a match is in. To the engine, all of them
// are Playing.
type part int

const (
	waitingForBell part = iota
	fighting
	counting
	verdict
)

// match is one run of a duel game.
type match struct {
	run   *engine.Run
	rules Rules

	rung     int // of the ladder, from 0
	round    int // of the bout, from 1
	clock    engine.Millis
	part     part
	partLeft engine.Millis

	bout     combat.Bout
	opponent *ai.Opponent
	ringside cue.Ringside
	falls    [2]int
	count    count
	winner   combat.Side
	summary  string        // of the verdict
	toldAt   engine.Millis // when the attack now coming was first shown; 0 if none
	banner   banner
}

func newMatch(run *engine.Run, rules Rules) *match {
	m := &match{run: run, rules: rules}
	m.beginBout()
	return m
}

func (m *match) contender() Contender { return m.rules.Ladder[m.rung] }

func (m *match) boxer(side combat.Side) *combat.Boxer { return &m.bout.Boxers[side] }

// Update runs one tick of whichever part the match is in.
func (m *match) Update(in *engine.Input) {
	if m.run.Now() == engine.Tick {
		m.introduce()
	}
	m.banner.left.CountDown()
	if m.part == fighting {
		m.fight(in)
		return
	}

	m.run.KeepCombo()
	m.bout.Step(combat.Command{}, combat.Command{}) // let punches finish and boxers fall
	switch {
	case m.part == counting:
		m.runCount(in)
	case !m.partLeft.CountDown():
	case m.part == waitingForBell:
		m.ringBell()
	default:
		m.afterVerdict()
	}
}

// fight is one tick of boxing.
func (m *match) fight(in *engine.Input) {
	command := combat.CommandFrom(in)
	m.opponent.ExtraTell = m.run.AudioDelay()
	events := m.bout.Step(command, m.opponent.Think(m.bout))

	m.ringside.Report(m.run, &m.bout, events)
	m.ringside.ReportFootwork(m.run, &m.bout)
	m.ringside.ReportCondition(m.run, m.boxer(combat.Player))
	m.timeReaction(in)
	for _, event := range events {
		m.score(event)
	}

	timeUp := m.clock.CountDown()
	switch {
	case m.boxer(combat.Player).Health == 0 || m.boxer(combat.Opponent).Health == 0:
		m.knockDown()
	case timeUp || m.clock == 0:
		m.endRound()
	case m.clock == clapperTime:
		m.run.Emit(engine.Event{Cue: cue.Clapper, At: overRing})
	}
}

func (m *match) beginBout() {
	contender, difficulty := m.contender(), m.run.Difficulty
	you, them := combat.NewBoxer(playerHealth), combat.NewBoxer(contender.Health)
	you.Power = difficulty.DamageDealt
	them.Power = engine.Scale(contender.Power, difficulty.DamageTaken)
	if m.rules.Surge {
		you.Charge, them.Charge = 100, 100
	}
	m.bout = combat.NewBout(combat.Ring{Left: leftRope, Right: rightRope}, you, them)
	m.falls = [2]int{}
	m.round, m.clock = 1, m.rules.RoundTime
	m.part, m.partLeft = waitingForBell, introTime
	m.run.ReachRound(m.rung + 1)
}

func (m *match) introduce() {
	contender := m.contender()
	name := contender.Person.Name()
	m.show(name, contender.Intro, introTime)
	m.run.Say("Bout " + strconv.Itoa(m.rung+1) + ": " + name + ". " + contender.Intro)
}

func (m *match) ringBell() {
	m.run.Emit(engine.Event{Cue: cue.Bell})
	m.resume("FIGHT!")
}

// resume starts the boxing, from wherever the boxers are standing.
func (m *match) resume(title string) {
	m.opponent = ai.New(m.contender().Style, combat.Opponent, m.rampedDifficulty(), m.run.Rand.Split())
	m.ringside = cue.Ringside{}
	m.part, m.toldAt = fighting, 0
	m.show(title, "", bellTitle)
}

// rampedDifficulty makes each rung of the ladder keener than the last. The
// reaction window and the speed are promises, and stay as they are.
func (m *match) rampedDifficulty() engine.Difficulty {
	const keenerAtTheTop = 30
	difficulty := m.run.Difficulty
	climbed := engine.Percent(keenerAtTheTop * m.rung / max(len(m.rules.Ladder)-1, 1))
	ramp := 100 + engine.Scale(climbed, difficulty.RampRate)
	difficulty.Aggression = engine.Scale(difficulty.Aggression, ramp)
	difficulty.GuardRate = engine.Scale(difficulty.GuardRate, ramp)
	return difficulty
}

func (m *match) endRound() {
	m.run.Emit(engine.Event{Cue: cue.Bell})
	m.bout.ToMarks()
	if m.round >= m.rules.Rounds {
		m.decide(m.leader(), onPoints)
		return
	}
	for side := range m.bout.Boxers {
		b := &m.bout.Boxers[side]
		b.Heal(engine.Scale(b.MaxHealth-b.Health, cornerRecovery))
		b.Stamina = combat.FullStamina
	}
	m.round, m.clock = m.round+1, m.rules.RoundTime
	m.part, m.partLeft = waitingForBell, roundTitle
	title := "Round " + strconv.Itoa(m.round)
	m.show(title, "", roundTitle)
	m.run.Say(title + ".")
}
