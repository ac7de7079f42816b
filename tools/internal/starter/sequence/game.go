// Package starter is Starter, a game on the sequence kit: see docs/kits/sequence.md.
package starter

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

const (
	goal          = 12
	turnsPerRound = 4
)

var moves = []sequence.Move{sequence.Jab, sequence.Cross}

// Game returns Starter.
func Game() engine.Definition {
	about := engine.Definition{
		Name:         "starter",
		Title:        "Starter",
		Pitch:        "The coach calls it, and you throw it.",
		Trains:       "Combinations",
		Instructions: []string{"Throw twelve combinations.", "Follow the cards with {jab} and {cross}."},
		ByEar:        []string{"One beep: {jab}. Two horn blasts: {cross}."},
		Records:      engine.BestScore | engine.LongestCombo | engine.BestAccuracy,
		Medals:       engine.Medals{Bronze: 1000, Silver: 2000, Gold: 3200},
	}
	return sequence.Define(about, sequence.Rules{
		Moves: moves,
		Unit:  "combinations",
		Won:   "You threw all twelve.",
		Style: sequence.Chase,
		Pads:  true,
		Begin: twist,
		Scene: scene,
		Row:   sequence.Row{Centre: engine.Point{X: 690, Y: 246}, Width: 440},
		High:  engine.Point{X: 300, Y: art.HeadY},
		Low:   engine.Point{X: 300, Y: art.BodyY},
	})
}

// twist is what makes this game its own. It is called afresh for each run.
func twist(run *engine.Run) sequence.Script {
	next := func(cleared int) sequence.Turn {
		round := 1 + cleared/turnsPerRound
		cards := make([]sequence.Move, 1+round)
		for i := range cards {
			cards[i] = moves[run.Rand.Below(len(moves))]
		}
		return sequence.Turn{Round: round, Cards: cards, Hint: "Throw them!", Beat: 550, Time: 2500}
	}
	return sequence.Script{Goal: goal, Next: next}
}

func scene(c *engine.Canvas, view sequence.View) {
	art.Gym.DrawBack(c)
	you, coach := sequence.Place(view.You, 200, 1), sequence.Place(view.Caller, 350, -1)
	coach.Look = art.Coach.Look()
	art.DrawPair(c, you, coach)
	view.DrawKeys(c, 690, 462)
	view.DrawCards(c)
}
