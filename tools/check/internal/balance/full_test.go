//go:build full

package balance

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

const targetSeeds, flagshipSeeds = usualSeeds, 40

// A median of medians needs more seeds than the ordinary check can afford.
func TestRandomPlayIsNeitherHopelessNorAccurate(t *testing.T) {
	var rows []Row
	for _, game := range games.All() {
		row := Row{Game: game, Seeds: targetSeeds}
		row.measureRandomPlay()
		rows = append(rows, row)
	}
	if misses := arcadeMisses(rows); len(misses) > 0 {
		t.Error(strings.Join(misses, "\n"))
	}
}
