package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

func TestEveryGameMeetsItsTargets(t *testing.T) {
	const seeds = 10
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			row, err := Measure(game, seeds)
			if err != nil {
				t.Fatal(err)
			}
			t.Log("\n" + Table([]Row{row}))
			for _, miss := range row.Misses() {
				t.Error(miss)
			}
		})
	}
}
