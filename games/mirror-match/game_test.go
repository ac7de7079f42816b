package mirrormatch

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestForwardsThenBackwardsThenEither(t *testing.T) {
	script := begin(&engine.Run{Difficulty: engine.Medium.Difficulty(), Rand: engine.NewRand(1)})
	const tries = 10
	backwards := map[int]int{}
	for i := range script.Goal * tries {
		if turn := script.Next(i / tries); turn.Backwards {
			backwards[turn.Round]++
		}
	}
	const all = exchangesPerRound * tries
	if backwards[1] != 0 || backwards[2] != all || backwards[3] == 0 || backwards[3] == all {
		t.Errorf("of %d exchanges in each round, these are backwards: %v", all, backwards)
	}
}

func TestTheLongestExchangeCanBeRemembered(t *testing.T) {
	for level, want := range map[engine.Level]int{engine.Easy: 4, engine.Medium: 4, engine.Hard: 5, engine.Expert: 6} {
		script := begin(&engine.Run{Difficulty: level.Difficulty(), Rand: engine.NewRand(1)})
		if got := len(script.Next(script.Goal - 1).Cards); got != want {
			t.Errorf("%v ends with %d moves, want %d", level, got, want)
		}
	}
}
