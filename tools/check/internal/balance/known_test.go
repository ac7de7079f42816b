package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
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
	tells := []engine.Cue{cue.ThreatHigh, cue.ThreatLow}
	checkKnownCases(t, []knownCase{
		{"iron-guard", bots.Rule{On: tells, Press: bots.Press{Key: engine.GuardLow, After: 260}}},
		{"rope-a-dope", bots.Rules{
			{On: tells[:1], Press: bots.Press{Key: engine.GuardHigh}},
			{On: tells[1:], Press: bots.Press{Key: engine.GuardLow}},
		}},
		{"crate-crusher", bots.Rule{
			On: []engine.Cue{target.Urgent}, Press: bots.Press{Key: engine.Uppercut, After: 380},
		}},
		{"crate-crusher", bots.Loop{
			Every: 950, Presses: []bots.Press{{Key: engine.Uppercut, After: 100}, {Key: engine.Uppercut, After: 710}},
		}},
		{"crate-crusher", bots.Loop{Every: 970, Presses: []bots.Press{
			{Key: engine.Jab, After: 370}, {Key: engine.Cross, After: 630},
			{Key: engine.Hook, After: 670}, {Key: engine.Hook, After: 780},
		}}},
		{"punch-drunk", bots.Loop{
			Every:   500,
			Presses: []bots.Press{{Key: engine.Jab}, {Key: engine.Cross}, {Key: engine.Hook}, {Key: engine.Uppercut}},
		}},
		{"heavy-bag", bots.Loop{Every: 350, Presses: []bots.Press{
			{Key: engine.Jab}, {Key: engine.Slip, After: 70}, {Key: engine.Hook, After: 200}, {Key: engine.Jab, After: 300},
		}}},
		{"heavy-bag", bots.Loop{Every: 230, Presses: []bots.Press{
			{Key: engine.Slip, After: 30}, {Key: engine.Jab, After: 30},
			{Key: engine.Jab, After: 80}, {Key: engine.Jab, After: 120},
		}}},
	})
}
