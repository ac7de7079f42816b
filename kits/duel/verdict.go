package duel

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	verdictTime engine.Millis = 2800
	crownTime   engine.Millis = 4000

	cueCrowned engine.Cue = "duel-crowned"
)

// lead is above zero if the player is ahead, and below if they are behind: on
// knockdowns, then on their share of health.
func (m *Match) lead() int {
	you, them := m.You(), m.Them()
	return cmp.Or(
		m.falls[combat.Opponent]-m.falls[combat.Player],
		int(you.Health*them.MaxHealth-them.Health*you.MaxHealth),
	)
}

// DecideByLead ends the bout for the player if their lead is above zero, and
// against them if it is below. Level, a contender keeps their place, and two
// players draw. how must then also complete "You finished level".
func (m *Match) DecideByLead(lead int, title, how string) {
	switch {
	case lead > 0:
		m.Decide(combat.Player, title, how)
	case lead < 0:
		m.Decide(combat.Opponent, title, how)
	case m.versus:
		m.drawn = true
		m.giveVerdict("DRAW", "Nothing could part you.")
	default:
		m.Conclude(combat.Opponent, "LEVEL", "You finished level "+how+". You needed a win, so "+
			m.Name(combat.Opponent)+" keeps the bout.")
		if m.measure != review.ByHealth {
			m.measure = review.ByChances
		}
	}
}

// Decide ends the bout. The title goes on the banner, and how completes the
// sentence "You beat them", as "on points" does.
func (m *Match) Decide(winner combat.Side, title, how string) {
	loser := m.Name(winner.Other())
	if loser == "You" {
		loser = "you"
	}
	m.Conclude(winner, title, m.Name(winner)+" beat "+loser+" "+how+".")
}

// Conclude is [Match.Decide] with a sentence of the game's own, for a bout that
// nobody won by beating the other.
func (m *Match) Conclude(winner combat.Side, title, summary string) {
	m.winner, m.measure = winner, m.measureFor(winner)
	if winner == combat.Player {
		m.scoreWin()
	}
	m.giveVerdict(title, summary)
}

func (m *Match) giveVerdict(title, summary string) {
	m.summary = summary
	m.part, m.partLeft = verdict, verdictTime
	m.show(title, summary, verdictTime)
	if anyoneDown(&m.Bout) {
		m.banner.life -= art.FallPause
	}
	m.Run.Say(summary)
}

func (m *Match) afterVerdict() {
	m.review()
	bouts, lost := len(m.rules.Ladder), m.winner == combat.Opponent
	switch {
	case m.drawn:
		m.Run.Lose(m.summary)
	case m.versus:
		m.Run.Win(m.summary)
	case lost && m.rung >= bouts:
		m.Run.Win("You beat " + strconv.Itoa(m.rung) + " challengers, and then " + m.Name(combat.Opponent) + " stopped you.")
	case lost && bouts > 1:
		m.Run.Lose(m.summary + " That was bout " + strconv.Itoa(m.rung+1) + " of " + strconv.Itoa(bouts) + ".")
	case lost:
		m.Run.Lose(m.summary)
	case m.rung == bouts-1 && !m.rules.Endless:
		m.Run.Win(m.summary)
	default:
		m.part, m.partLeft = betweenBouts, engine.Tick
		if m.rung == bouts-1 {
			m.crown()
		}
		call(m.hooks.BoutWon)
	}
}

// crown marks the win of an endless ladder, which the run goes on past.
func (m *Match) crown() {
	news := "You have beaten all " + strconv.Itoa(len(m.rules.Ladder)) + ". The game is won: now see how far you can go."
	m.partLeft = crownTime
	m.show("CHAMPION!", news, crownTime)
	m.Run.Emit(engine.Event{Cue: cueCrowned, At: overRing, Say: news})
}

func crowned() engine.CueSpec {
	return engine.CueSpec{
		Cue: cueCrowned, Role: engine.Signal, Caption: "Game won",
		Meaning: "Three bright chords. You have beaten them all once, and the rest is for the record.",
		Sign:    engine.SignStar, Color: engine.Gold, Sparks: 36, Cheer: 100,
		Sound: engine.Sound{
			{Wave: engine.Sawtooth, Hz: 392, Gain: 0.16, Hold: 90, Decay: 80},
			{Wave: engine.Sawtooth, Hz: 523, Gain: 0.16, Start: 200, Hold: 90, Decay: 80},
			{Wave: engine.Sawtooth, Hz: 784, Gain: 0.16, Start: 400, Hold: 400, Decay: 500},
			{Wave: engine.Triangle, Hz: 196, Gain: 0.3, Hold: 800, Decay: 500},
		},
	}
}

func (m *Match) nextBout() {
	m.rung++
	m.beginBout()
	m.introduce()
}
