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
	adviceTime  engine.Millis = 4500
	stopTime    engine.Millis = 1300
	bellTitle   engine.Millis = 700
	clapperTime               = 10 * engine.Second
	// Between rounds a boxer gets back this share of the health they have lost.
	cornerRecovery engine.Percent = 35
	// Each bout of an endless ladder adds this to the opponent's power, times
	// the number of the lap, so that every run ends.
	endlessRamp engine.Percent = 14
)

func (m *Match) beginBout() {
	contender, difficulty := m.contender(), m.Run.Difficulty
	you, them := combat.NewBoxer(playerHealth), combat.NewBoxer(contender.Health)
	you.Power = difficulty.DamageDealt
	them.Power = engine.Scale(contender.Power, difficulty.DamageTaken)
	if m.rules.Endless {
		lap := 1 + m.rung/len(m.rules.Ladder)
		ramp := engine.Scale(endlessRamp, difficulty.RampRate) * engine.Percent(m.rung*lap)
		them.Power = engine.Scale(them.Power, 100+ramp)
	}
	if m.rules.Surge {
		you.Charge, them.Charge = 100, 100
	}
	m.Bout = combat.NewBout(combat.Ring{Left: leftRope, Right: rightRope}, you, them)
	m.falls = [2]int{}
	m.round, m.clock = 1, m.rules.RoundTime
	m.part, m.partLeft = waitingForBell, introTime
	m.Run.ReachRound(m.rung + 1)
	call(m.hooks.BoutBegins)
}

func (m *Match) introduce() {
	if m.versus {
		m.show("Player 1 v Player 2", "Touch gloves.", introTime)
		return
	}
	contender := m.contender()
	name := contender.Person.Name()
	line := m.enter()
	m.show(name, contender.Intro, m.partLeft)
	m.Run.Say("Bout " + strconv.Itoa(m.rung+1) + ": " + name + ". " + contender.Intro + line)
}

func (m *Match) ringBell() {
	m.Run.Emit(engine.Event{Cue: cue.Bell})
	m.resume("FIGHT!")
}

// resume starts the boxing, from wherever the boxers are standing.
func (m *Match) resume(title string) {
	m.opponent = ai.New(m.contender().Style, combat.Opponent, m.rampedDifficulty(), m.Run.Rand.Split())
	if character, has := m.character(); has {
		m.opponent.Habit = character.Habit()
	}
	m.ringside = cue.Ringside{CallEverySlip: m.rules.CallSlips}
	m.neutral = cue.Neutral{}
	m.part, m.toldAt, m.foiled = fighting, 0, false
	m.tape.erase()
	m.show(title, "", bellTitle)
}

// rampedDifficulty makes each rung of the ladder keener than the last. The
// reaction window and the speed are promises, and stay as they are.
func (m *Match) rampedDifficulty() engine.Difficulty {
	const keenerAtTheTop = 30
	difficulty, top := m.Run.Difficulty, max(len(m.rules.Ladder)-1, 1)
	climbed := engine.Percent(keenerAtTheTop * min(m.rung, top) / top)
	ramp := 100 + engine.Scale(climbed, difficulty.RampRate)
	difficulty.Aggression = engine.Scale(difficulty.Aggression, ramp)
	difficulty.GuardRate = engine.Scale(difficulty.GuardRate, ramp)
	return difficulty
}

func (m *Match) endRound() {
	m.Run.Emit(engine.Event{Cue: cue.Bell})
	m.toMarks()
	call(m.hooks.RoundEnds)
	if m.part != fighting {
		return
	}
	if m.round >= m.rules.Rounds {
		m.DecideByLead(m.lead(), "DECISION", "on points")
		return
	}
	for side := range m.Bout.Boxers {
		b := &m.Bout.Boxers[side]
		b.Heal(engine.Scale(b.MaxHealth-b.Health, cornerRecovery))
		b.Stamina = combat.FullStamina
	}
	m.round, m.clock = m.round+1, m.rules.RoundTime
	m.part, m.partLeft = waitingForBell, roundTitle
	if !m.offer.open() {
		m.announceRound()
	}
}

// announceRound names the round. Before the second, the corner has spotted the habit.
func (m *Match) announceRound() {
	title := "Round " + strconv.Itoa(m.round)
	advice, spoken := "", title+"."
	if character, has := m.character(); has && character.Hint() != "" && m.round == 2 {
		advice, spoken, m.partLeft = character.Hint(), spoken+" "+character.Hint(), adviceTime
	}
	m.show(title, advice, m.partLeft)
	m.Run.Say(spoken)
}

// Stop halts the boxing under a banner, which is also spoken, then starts it
// again from the marks.
func (m *Match) Stop(title, subtitle string) {
	m.part, m.partLeft = stopped, stopTime
	m.show(title, subtitle, stopTime)
	m.Run.Say(subtitle)
}

func (m *Match) boxOn() {
	m.toMarks()
	m.resume("BOX ON!")
}
