package punchdrunk

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func TestThePunchDueIsOneCallBehindAndThenTwo(t *testing.T) {
	script := begin(&engine.Run{Difficulty: engine.Medium.Difficulty(), Rand: engine.NewRand(1)})
	var calls []sequence.Move
	for i := range 2 * script.Goal { // every other punch is a mistake
		turn := script.Next(i / 2)
		behind := (turn.Round + 1) / 2
		fresh, want := turn.Cards[turn.Called:], 1
		if i%(2*punchesPerRound) == 0 {
			want += behind // a round starts with nothing owed
		}
		if len(fresh) != want {
			t.Fatalf("turn %d makes %d calls, want %d", i, len(fresh), want)
		}
		calls = append(calls, fresh...)
		if turn.Answers != 1 || turn.Cards[0] != calls[len(calls)-1-behind] {
			t.Fatalf("round %d wants %v after %v", turn.Round, turn.Cards[:turn.Answers], calls)
		}
	}
}
