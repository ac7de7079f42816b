package shadowboxer

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func TestOneCombinationGrowsToTheStatedLength(t *testing.T) {
	for level, goal := range map[engine.Level]int{
		engine.Easy: 7, engine.Medium: 9, engine.Hard: 10, engine.Expert: 12,
	} {
		script := begin(&engine.Run{Difficulty: level.Difficulty(), Rand: engine.NewRand(1)})
		var last []sequence.Move
		for cleared := range script.Goal {
			cards := slices.Clone(script.Next(cleared).Cards)
			if !slices.Equal(cards[:len(cards)-1], last) {
				t.Errorf("%v is not %v and one more", cards, last)
			}
			if again := script.Next(cleared).Cards; !slices.Equal(again, cards) {
				t.Errorf("after a mistake %v became %v", cards, again)
			}
			last = cards
		}
		if len(last) != goal {
			t.Errorf("%v ends at %d punches, want %d", level, len(last), goal)
		}
	}
}
