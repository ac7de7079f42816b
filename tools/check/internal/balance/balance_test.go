package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

// A few seeds can be unlucky, so a game that misses on them is measured again
// on the table's seeds, and judged on those.
func TestEveryGameMeetsItsTargets(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			row := measureForTargets(game, targetSeeds)
			if row.Seeds < usualSeeds && len(row.Misses()) > 0 {
				t.Logf("on %d seeds: %q", row.Seeds, row.Misses())
				// The short runs are the noisiest, and by far the cheapest to repeat.
				if row.compareLuckWithSkill(usualSeeds); len(row.Misses()) > 0 {
					row = measureForTargets(game, usualSeeds)
				}
			}
			for _, miss := range row.Misses() {
				t.Error(miss)
			}
		})
	}
}

func TestRandomPlayLandsAFairShareAcrossTheGames(t *testing.T) {
	t.Parallel()
	var rows []Row
	for _, game := range games.All() {
		row := Row{Game: game}
		row.measureRandomPlay(usualSeeds)
		rows = append(rows, row)
	}
	for _, miss := range arcadeMisses(rows) {
		t.Error(miss)
	}
}
