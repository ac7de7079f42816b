// Package punchdrunk keeps you behind the calls: throw the punch that was
// called one call ago, and then the one from two calls ago.
package punchdrunk

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// Game returns Punch Drunk.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "punch-drunk", Title: "Punch Drunk", Trains: "Concentration",
		Pitch:        "The room is swimming and your hands are late. Throw the call before this one.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Records:      engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:       engine.Medals{Bronze: 1700, Silver: 3400, Gold: 5300},
	}

	return sequence.Define(about, sequence.Rules{
		Moves: []sequence.Move{sequence.Jab, sequence.Cross, sequence.Hook, sequence.Uppercut},
		Unit:  "punches",
		Won:   "You landed all 48 punches, two calls behind by the end, and the room has stopped spinning.",
		Style: sequence.Trail,
		Begin: begin,
		Scene: scene,
		Row:   sequence.Row{Centre: engine.Point{X: 715, Y: 226}, Width: 430, Back: 0xb02a62},
		High:  engine.Point{X: 326, Y: art.HeadY},
		Low:   engine.Point{X: 326, Y: art.BodyY},
	})
}

const punchesPerRound = 12

var rounds = [...]struct {
	brief  string
	behind int // calls
	kinds  int // of punch
}{
	{"Stay one call behind. Jabs and crosses only.", 1, 2},
	{"Still one call behind, with all four punches.", 1, 4},
	{"Now two calls behind. Jabs and crosses only.", 2, 2},
	{"Still two calls behind, and hooks are back.", 2, 3},
}

var hints = [...]string{1: "Throw the one before!", 2: "Throw two calls back!"}

func begin(run *engine.Run) sequence.Script {
	owed, playing := make([]sequence.Move, 0, 3), -1
	next := func(cleared int) sequence.Turn {
		index := cleared / punchesPerRound
		round := &rounds[index]
		if index == playing {
			owed = append(owed[:0], owed[1:]...)
		} else {
			owed, playing = owed[:0], index
		}
		called := len(owed)
		for len(owed) <= round.behind {
			owed = append(owed, sequence.Move(run.Rand.Below(round.kinds)))
		}
		pressure := engine.Millis(engine.Scale(cleared%punchesPerRound, run.Difficulty.RampRate))
		return sequence.Turn{
			Round:   index + 1,
			Brief:   round.brief,
			Taught:  round.kinds,
			Cards:   owed,
			Called:  called,
			Answers: 1,
			Hint:    hints[round.behind],
			Beat:    1300,
			Time:    3000 - 130*pressure,
		}
	}
	return sequence.Script{Goal: len(rounds) * punchesPerRound, Next: next}
}
