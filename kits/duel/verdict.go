package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

const (
	verdictTime engine.Millis = 2800
	crownTime   engine.Millis = 4000

	cueCrowned engine.Cue = "duel-crowned"
)

// verdict is how the latest bout ended.
type verdict struct {
	winner  combat.Side
	drawn   bool
	level   bool // and so lost, to a contender
	summary string
	measure review.Measure // what to weigh in the review
	blamed  review.Fault   // by the twist
}

// lead is above zero if the player is ahead, and below if they are behind: on
// knockdowns, then on their share of health.
func lead(bout *combat.Bout, falls [2]int) int {
	you, them := &bout.Boxers[combat.Player], &bout.Boxers[combat.Opponent]
	return cmp.Or(
		falls[combat.Opponent]-falls[combat.Player],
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
		m.verdict.drawn = true
		m.giveVerdict("DRAW", "Nothing could part you.")
	default:
		m.verdict.level = true
		const level = "You finished level {$how}. You needed a win, so {$name} keeps the bout."
		m.Conclude(combat.Opponent, "LEVEL", text.Fill(level, how, m.Name(combat.Opponent)))
		if m.verdict.measure != review.ByHealth {
			m.verdict.measure = review.ByChances
		}
	}
}

// Decide ends the bout. The title goes on the banner, and how completes the
// sentence "You beat them", as "on points" does.
func (m *Match) Decide(winner combat.Side, title, how string) {
	switch name := m.Name(combat.Opponent); {
	case m.versus:
		summary := text.Fill("{$winner} beat {$loser} {$how}.", m.Name(winner), m.Name(winner.Other()), how)
		m.Conclude(winner, title, summary)
	case winner == combat.Player:
		m.Conclude(winner, title, text.Fill("You beat {$name} {$how}.", name, how))
	default:
		m.Conclude(winner, title, text.Fill("{$name} beat you {$how}.", name, how))
	}
}

// Conclude is [Match.Decide] with a sentence of the game's own, for a bout that
// nobody won by beating the other.
func (m *Match) Conclude(winner combat.Side, title, summary string) {
	m.verdict.winner, m.verdict.measure = winner, measureFor(winner, m.You(), m.rules.OnPoints)
	if winner == combat.Player {
		health, seconds := m.You().Health.Whole(), int(m.clock/engine.Second)
		if m.rules.NoHealth {
			health = 0
		}
		m.scorer.win(m.ladder.rung+1, health, seconds)
		m.bookmark(m.ladder.rung+1, true)
	}
	if m.hooks.Decided != nil {
		m.hooks.Decided(winner)
	}
	m.giveVerdict(title, summary)
}

func (m *Match) giveVerdict(title, summary string) {
	m.verdict.summary = summary
	m.pause(decided, verdictTime, engineGame{m}.afterVerdict)
	m.frame.Show(title, summary, verdictTime)
	if anyoneDown(&m.Bout) {
		m.frame.Banner.Life -= art.FallPause
	}
	m.Run.Say(summary)
}

// afterVerdict ends the run, or goes on to the next bout.
func (g engineGame) afterVerdict() {
	g.review()
	g.Run.SetHeadline(g.headline())
	summary, lost := g.verdict.summary, g.verdict.winner == combat.Opponent
	rung, bouts := g.ladder.rung, len(g.ladder.contenders)
	switch {
	case g.verdict.drawn:
		g.Run.Lose(summary)
	case g.versus:
		g.Run.Win(summary)
	case lost && g.ladder.climbed():
		g.Run.Win(text.Count(rung, "You beat {$count} challenger, and then {$name} stopped you.",
			"You beat {$count} challengers, and then {$name} stopped you.", g.Name(combat.Opponent)))
	case lost && bouts > 1:
		g.Run.Lose(text.Join(summary, text.Fill("That was bout {$bout} of {$bouts}.", rung+1, bouts)))
	case lost:
		g.Run.Lose(summary)
	case g.ladder.atTheTop() && !g.ladder.endless:
		g.Run.Win(summary)
	default:
		g.pause(betweenBouts, engine.Tick, g.nextBout)
		if g.ladder.atTheTop() {
			g.crown()
		}
		call(g.hooks.BoutWon)
		return
	}
	g.replay.offer(g.Match)
	g.secondChance.offer(g.Match)
	g.suggestSparring()
}

// headline is boxing's word for how the player lost, if they did.
func (m *Match) headline() string {
	switch {
	case m.verdict.winner == combat.Player:
		return ""
	case m.verdict.level:
		return "Held to a draw"
	case m.You().Health == 0 && !m.rules.NoHealth:
		return "Knocked out"
	case m.clock == 0 && m.rules.RoundTime > 0 || m.rules.OnPoints:
		return "Outpointed"
	default:
		return "Beaten"
	}
}

// crown marks the win of an endless ladder, which the run goes on past.
func (g engineGame) crown() {
	news := text.Fill("You have beaten all {$number}. The game is won: now see how far you can go.", g.ladder.rung+1)
	g.pause(betweenBouts, crownTime, g.nextBout)
	g.frame.Show("CHAMPION!", news, crownTime)
	g.Run.Emit(engine.Event{Cue: cueCrowned, At: overRing, Say: news})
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

func (g engineGame) nextBout() {
	g.ladder.rung++
	g.enterBout()
}

func (g engineGame) enterBout() {
	g.bookmark(g.ladder.rung, false)
	g.beginBout()
	g.introduce()
}
