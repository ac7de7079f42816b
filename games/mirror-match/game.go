// Package mirrormatch is a fight with your reflection: answer each of its
// moves with the counter, first in order and then in reverse.
package mirrormatch

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// Game returns Mirror Match.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "mirror-match", Title: "Mirror Match", Trains: "Counters",
		Pitch:        "Your reflection shows its plan. Counter every move, forwards and then backwards.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Records:      engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:       engine.Medals{Bronze: 1400, Silver: 2800, Gold: 4400},
	}

	return sequence.Define(about, sequence.Rules{
		Moves:    attacks[:],
		Unit:     "exchanges",
		Won:      "You countered your reflection forwards and backwards, through all 15 exchanges.",
		Style:    sequence.Recall,
		Reverses: true,
		Begin:    begin,
		Scene:    scene,
		Row:      sequence.Row{Centre: engine.Point{X: 280, Y: 222}, Width: 490, Back: 0x3f7aa3},
		High:     engine.Point{X: 716, Y: art.HeadY},
		Low:      engine.Point{X: 710, Y: art.BodyY},
	})
}

var attacks = [...]sequence.Move{sequence.HighPunch, sequence.LowPunch, sequence.Haymaker, sequence.Opening}

const exchangesPerRound = 5

var rounds = [...]struct {
	brief     string
	lengths   [exchangesPerRound]int
	backwards engine.Percent // of its exchanges
}{
	{"Watch its moves, then counter each in order.", [...]int{1, 2, 2, 3, 3}, 0},
	{"Now backwards: counter the last move first.", [...]int{2, 2, 3, 3, 3}, 100},
	{"Either way. Wait for the signal.", [...]int{3, 3, 4, 4, 4}, 50},
}

func begin(run *engine.Run) sequence.Script {
	cards := make([]sequence.Move, 0, 6)
	next := func(cleared int) sequence.Turn {
		round := &rounds[cleared/exchangesPerRound]
		// The harder levels add a move or two as the match goes on.
		extra := max(cleared*int(run.Difficulty.RampRate-100)/360, 0)
		taught := engine.Clamp(cleared, 2, len(attacks)) // high and low come first
		pick := run.Rand.Below(taught)
		cards = cards[:0]
		for range round.lengths[cleared%exchangesPerRound] + extra {
			pick = (pick + run.Rand.Between(1, taught-1)) % taught // never twice running
			cards = append(cards, attacks[pick])
		}
		turn := sequence.Turn{
			Round:  1 + cleared/exchangesPerRound,
			Brief:  round.brief,
			Taught: taught,
			Cards:  cards,
			Hint:   "Counter them, in order!",
			Beat:   900 - 12*engine.Millis(cleared),
			Time:   2200 + 900*engine.Millis(len(cards)),
		}
		if run.Rand.Chance(round.backwards) {
			turn.Backwards, turn.Hint = true, "BACKWARDS: last move first!"
		}
		return turn
	}
	return sequence.Script{Goal: len(rounds) * exchangesPerRound, Next: next}
}
