//go:build full

package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

const targetSeeds, flagshipSeeds, knownCaseSeeds = usualSeeds, usualSeeds, judgingSeeds

func TestTheSearchFindsNoExploit(t *testing.T) {
	for _, game := range searchable(games.All()) {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			for _, exploit := range Search(game, usualSearchHours) {
				for _, miss := range exploit.Misses() {
					t.Errorf("%s\n%#v", miss, exploit.Strategy)
				}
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
