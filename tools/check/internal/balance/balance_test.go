package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

// A few seeds show only that a game is far from a target. What looks so is
// measured again on the table's seeds, and judged on those.
func TestEveryGameMeetsItsTargets(t *testing.T) {
	const slack = 33 // points in a hundred: one run in three
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			row := Measure(game, targetSeeds)
			for i := range row.Tallies {
				if tally := &row.Tallies[i]; tally.Seeds < usualSeeds && !tally.within(slack) {
					tally.play(game, usualSeeds)
				}
				if tally := row.Tallies[i]; tally.Seeds == usualSeeds && !tally.within(0) {
					t.Error(tally.shortfall())
				}
			}
			if row.Seeds < usualSeeds && len(row.scoreMisses()) > 0 {
				row.compareLuckWithSkill(usualSeeds)
				row.expertOnMedium().play(game, usualSeeds)
			}
			for _, miss := range row.scoreMisses() {
				t.Error(miss)
			}
		})
	}
}
