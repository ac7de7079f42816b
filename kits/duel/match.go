package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/internal/ringside"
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
	decided
	betweenBouts
)

// Match is one run of a duel game, as its hooks see it.
type Match struct {
	Run   *engine.Run
	Bout  combat.Bout
	Venue art.Venue
	// Kept is the twist's counts, under names of its own, which are stored in a
	// game that [Rules.Resumes]. None may be negative.
	Kept map[string]int

	rules  Rules
	hooks  Hooks
	versus bool // a second player has the opponent's corner

	ladder  ladder
	frame   frame.Frame
	part    part
	clock   engine.Millis
	falls   [2]int
	verdict verdict

	rival   rival
	caller  ringside.Caller
	neutral ringside.Neutral // in its place, for two players
	scorer  scorer
	tallies [2]review.Tally

	entrance entrance
	count    count
	offer    offer
	drift    drift
	tape     tape
	replay   replay

	secondChance secondChance
	resumed      resumption
}

func newMatch(run *engine.Run, rules Rules, versus bool) *Match {
	m := &Match{Run: run, Venue: rules.Venue, Kept: map[string]int{}, rules: rules, versus: versus}
	m.ladder = ladder{contenders: rules.Ladder, endless: rules.Endless}
	m.frame = frame.Frame{Run: run, Rounds: rules.Rounds}
	m.scorer = scorer{run: run, off: rules.Unscored, purse: rules.Purse}
	if rules.silver > 1 && !rules.Unscored {
		run.LimitScore(rules.silver - 1) // until a bout is won
	}
	if rules.Resumes && !versus {
		m.takeUpBookmark()
	}
	if rules.Twist != nil {
		m.hooks = rules.Twist(m)
	}
	m.tallies = [2]review.Tally{{Reword: m.hooks.Reword}, {Side: combat.Opponent}}
	m.beginBout()
	return m
}

// You returns the player's boxer.
func (m *Match) You() *combat.Boxer { return &m.Bout.Boxers[combat.Player] }

// Them returns the opponent's boxer.
func (m *Match) Them() *combat.Boxer { return &m.Bout.Boxers[combat.Opponent] }

// Rung returns how many bouts the player has won.
func (m *Match) Rung() int { return m.ladder.rung }

// Round returns the round of this bout, from 1.
func (m *Match) Round() int { return m.frame.Round }

// Falls returns how often a boxer has been down in this bout.
func (m *Match) Falls(side combat.Side) int { return m.falls[side] }

// Versus reports whether two players are fighting. A twist must then treat both
// sides alike, make no Offer, and use [Match.DecideByLead] where they may be level.
func (m *Match) Versus() bool { return m.versus }

// Name returns what to call a side: "You" and the opponent's name, or "Player 1"
// and "Player 2". "You" is a label, and must not fill a sentence's slot: other
// languages change the verb for it, so write that sentence out.
func (m *Match) Name(side combat.Side) string {
	switch {
	case m.versus:
		return playerNames[side]
	case side == combat.Player:
		return "You"
	default:
		return m.ladder.contender().Person.Name()
	}
}

func call(hook func()) {
	if hook != nil {
		hook()
	}
}
