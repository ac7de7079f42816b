package duel

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// part is the piece of a bout that a match is in. To the engine, all of them
// are Playing.
type part int

const (
	waitingForBell part = iota
	fighting
	stopped // by the twist, for a moment
	counting
	verdict
	betweenBouts
)

// Match is one run of a duel game, as its hooks see it.
type Match struct {
	Run   *engine.Run
	Bout  combat.Bout
	Venue art.Venue

	rules  Rules
	hooks  Hooks
	versus bool // a second player has the opponent's corner

	rung     int // of the ladder, from 0
	round    int // of the bout, from 1
	clock    engine.Millis
	part     part
	partLeft engine.Millis

	opponent *ai.Opponent
	ringside cue.Ringside
	neutral  cue.Neutral // in its place, for two players
	tallies  [2]review.Tally
	falls    [2]int
	count    count
	winner   combat.Side
	drawn    bool
	measure  review.Measure // of the latest verdict
	blamed   review.Fault   // for it, by the twist
	summary  string         // of the verdict
	toldAt   engine.Millis  // when the attack now coming was first shown; 0 if none
	foiled   bool           // the latest attack was blocked or slipped, and is still unanswered
	banner   banner
	drift    drift
	offer    offer
	tape     tape
	replay   replay

	entering    bool // whether the contender is making their entrance
	showboating bool // whether they were, on the tick before
	voiceCue    engine.Cue
}

func newMatch(run *engine.Run, rules Rules, versus bool) *Match {
	m := &Match{Run: run, Venue: rules.Venue, rules: rules, versus: versus}
	m.tallies[combat.Opponent].Side = combat.Opponent
	if rules.Twist != nil {
		m.hooks = rules.Twist(m)
	}
	m.tallies[combat.Player].Reword = m.hooks.Reword
	m.beginBout()
	return m
}

// You returns the player's boxer.
func (m *Match) You() *combat.Boxer { return &m.Bout.Boxers[combat.Player] }

// Them returns the opponent's boxer.
func (m *Match) Them() *combat.Boxer { return &m.Bout.Boxers[combat.Opponent] }

// Rung returns how many bouts the player has won.
func (m *Match) Rung() int { return m.rung }

// Round returns the round of this bout, from 1.
func (m *Match) Round() int { return m.round }

// Falls returns how often a boxer has been down in this bout.
func (m *Match) Falls(side combat.Side) int { return m.falls[side] }

// Name returns what to call a side in a sentence: "You" and the opponent's
// name, or "Player 1" and "Player 2".
func (m *Match) Name(side combat.Side) string {
	switch {
	case m.versus:
		return playerNames[side]
	case side == combat.Player:
		return "You"
	default:
		return m.contender().Person.Name()
	}
}

func (m *Match) contender() Contender { return m.rules.Ladder[m.rung%len(m.rules.Ladder)] }

func call(hook func()) {
	if hook != nil {
		hook()
	}
}

// Update runs one tick of whichever part the match is in.
func (m *Match) Update(in *engine.Input) {
	if m.Run.Now() == engine.Tick {
		m.introduce()
	}
	m.banner.left.CountDown()
	m.drift.left.CountDown()
	m.tallies[combat.Player].Listen(in)
	if m.part == fighting {
		m.fight(in)
		return
	}

	m.Run.KeepCombo()
	m.runEntrance(in)
	m.tape.step(&m.Bout, m.betweenTimes(combat.Player), m.betweenTimes(combat.Opponent)) // let punches finish and boxers fall
	switch {
	case m.offer.open():
		m.runOffer(in)
	case m.part == counting:
		m.runCount(in)
	case !m.partLeft.CountDown():
	case m.part == waitingForBell:
		m.ringBell()
	case m.part == stopped:
		m.boxOn()
	case m.part == verdict:
		m.afterVerdict()
		m.offerReplay()
	default:
		m.nextBout()
	}
}

// fight is one tick of boxing.
func (m *Match) fight(in *engine.Input) {
	var events []combat.Event
	if m.versus {
		events = m.stepVersus(in)
	} else {
		events = m.stepAlone(in)
	}
	for _, event := range events {
		m.score(event)
		if m.hooks.Event != nil && m.part == fighting {
			m.hooks.Event(event)
		}
	}
	call(m.hooks.Tick)

	m.clock.CountDown()
	switch {
	case m.part != fighting: // the twist has stopped it
	case m.You().Health == 0 || m.Them().Health == 0:
		m.knockDown()
	case m.clock == 0 && m.rules.RoundTime > 0:
		m.endRound()
	case m.clock.Passing(clapperTime):
		m.Run.Emit(engine.Event{Cue: cue.Clapper, At: overRing})
	}
}

// stepAlone steps the bout between the player and a contender.
func (m *Match) stepAlone(in *engine.Input) []combat.Event {
	m.opponent.ExtraTell = m.Run.Allow(0)
	theirs := m.opponent.Think(m.Bout)
	if m.hooks.Command != nil {
		decided := theirs
		if theirs = m.hooks.Command(decided); theirs.Tell > 0 && theirs.Tell != decided.Tell {
			theirs.Tell = m.Run.Allow(theirs.Tell)
		}
	}
	events := m.step(m.command(combat.Player, in), theirs)
	m.ringside.Report(m.Run, &m.Bout, events)
	m.ringside.ReportFootwork(m.Run, &m.Bout)
	m.ringside.ReportCondition(m.Run, m.You())
	m.voice(events)
	m.timeReaction(in)
	return events
}

func (m *Match) step(yours, theirs combat.Command) []combat.Event {
	events := m.tape.step(&m.Bout, yours, theirs)
	for side := range m.tallies {
		m.tallies[side].Note(&m.Bout, events)
	}
	m.Run.SetAccuracy(m.tallies[combat.Player].Landed.Count())
	if m.rules.NoHealth {
		m.You().Health, m.Them().Health = m.You().MaxHealth, m.Them().MaxHealth
	}
	return events
}
