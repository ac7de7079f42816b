package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

func TestEveryGameMeetsItsTargets(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			row, err := measureForTargets(game, targetSeeds)
			if err != nil {
				t.Fatal(err)
			}
			for _, miss := range row.Misses() {
				t.Error(miss)
			}
		})
	}
}
