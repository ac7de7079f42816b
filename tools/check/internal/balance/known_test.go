package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
)

// knownCase is a strategy that must not beat these games, whose names are separated by commas.
type knownCase struct {
	games    string
	strategy bots.Strategy
}

// checkKnownCases judges each case on a few seeds, and on them all if it does well on those.
func checkKnownCases(t *testing.T, cases []knownCase) {
	for _, known := range cases {
		chosen, err := gamelist.Choose(games.All(), known.games)
		if err != nil {
			t.Fatal(err)
		}
		for _, game := range chosen {
			t.Run(game.Name, func(t *testing.T) {
				t.Parallel()
				exploit := Judge(game, known.strategy, knownCaseSeeds)
				if exploit.Seeds < judgingSeeds && len(exploit.Misses()) > 0 {
					exploit = Judge(game, known.strategy, judgingSeeds)
				}
				for _, miss := range exploit.Misses() {
					t.Error(miss)
				}
			})
		}
	}
}

func TestKnownStrategiesBeatNoDrill(t *testing.T) {
	checkKnownCases(t, []knownCase{
		{"iron-guard,rope-a-dope", bots.Loop{Held: []engine.Action{engine.GuardHigh}}},
	})
}
