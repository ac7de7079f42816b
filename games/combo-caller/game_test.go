package combocaller

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func TestEachRoundTeachesItsMovesAndTheClockTightens(t *testing.T) {
	newest := []sequence.Move{sequence.Cross, sequence.Uppercut, sequence.Slip, sequence.Slip}
	script := begin(&engine.Run{Difficulty: engine.Expert.Difficulty(), Rand: engine.NewRand(1)})
	var last sequence.Turn
	for cleared := range script.Goal {
		turn := script.Next(cleared)
		if slices.Max(turn.Cards) > newest[turn.Round-1] {
			t.Errorf("round %d calls %v before teaching it", turn.Round, turn.Cards)
		}
		if slices.Equal(turn.Cards, last.Cards) {
			t.Errorf("%v is called twice running", turn.Cards)
		}
		if cleared > 0 && turn.Time >= last.Time || turn.Time < 900 {
			t.Errorf("combination %d allows %d ms, after %d", cleared, turn.Time, last.Time)
		}
		last = turn
		last.Cards = slices.Clone(turn.Cards)
	}
}
