// Package shadowboxer is a game of memory: your shadow throws a combination
// that grows by one punch each round, and you throw it back.
package shadowboxer

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// Game returns Shadow Boxer.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "shadow-boxer", Title: "Shadow Boxer", Trains: "Memory",
		Pitch:        "Your shadow throws first. Throw it all back, one punch longer every time.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Records:      engine.BestScore | engine.LongestCombo | engine.FurthestRound | engine.BestAccuracy,
		Medals:       engine.Medals{Bronze: 1500, Silver: 3000, Gold: 4700},
	}

	return sequence.Define(about, sequence.Rules{
		Moves: []sequence.Move{sequence.Jab, sequence.Cross, sequence.Hook, sequence.Uppercut},
		Unit:  "rounds",
		Won:   "You matched your shadow punch for punch, and it has nothing left to show you.",
		Style: sequence.Recall,
		Begin: begin,
		Scene: scene,
		Row:   sequence.Row{Centre: engine.Point{X: 260, Y: 206}, Width: 460, Back: 0x3b3f8f},
		High:  engine.Point{X: 412, Y: 383},
		Low:   engine.Point{X: 398, Y: 436},
	})
}

// taught is how many kinds of punch a combination may have: two to start with,
// the hook from its fourth punch and the uppercut from its fifth.
func taught(length int) int { return engine.Clamp(length-1, 2, 4) }

// begin draws the whole combination at once; each round shows more of it.
func begin(run *engine.Run) sequence.Script {
	goal := 9 + int(run.Difficulty.RampRate-100)/20
	combination := make([]sequence.Move, goal)
	for i := range combination {
		punches := taught(i + 1)
		move := sequence.Move(run.Rand.Below(punches))
		if i >= 2 && move == combination[i-1] && move == combination[i-2] {
			move = (move + 1) % sequence.Move(punches) // three alike are hard to count, and dull
		}
		combination[i] = move
	}

	next := func(cleared int) sequence.Turn {
		length := cleared + 1
		turn := sequence.Turn{
			Round:  length,
			Taught: taught(length),
			Cards:  combination[:length],
			Hint:   "Your turn!",
			Beat:   820 - 20*engine.Millis(length),
			Time:   3000 + 1000*engine.Millis(length),
		}
		if cleared == 0 {
			turn.Brief = "Watch your shadow, then do as it did."
		}
		return turn
	}
	return sequence.Script{Goal: goal, Next: next}
}
