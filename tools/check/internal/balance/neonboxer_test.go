package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

func checkTenths(t *testing.T, wins, least, most int) {
	t.Helper()
	t.Logf("%s won %d of %d", t.Name(), wins, flagshipSeeds)
	if wins*10 < least*flagshipSeeds || wins*10 > most*flagshipSeeds {
		t.Errorf("want %d to %d wins in 10", least, most)
	}
}

func TestNeonBoxerFirstBoutRewardsAttentionNotSpam(t *testing.T) {
	game := neonboxer.Game()
	reachedSecond := func(result engine.Result) bool { return result.FurthestRound > 1 }
	for _, test := range []struct {
		name        string
		player      func() bots.Player
		least, most int
	}{
		{"jab spam", func() bots.Player { return bots.Mashing(engine.Jab) }, 0, 2},
		{"jab spam walking in", func() bots.Player { return bots.Mashing(engine.Jab, engine.Right) }, 0, 2},
		{"high guard", func() bots.Player { return bots.Holding(engine.GuardHigh) }, 0, 2},
		{"low guard", func() bots.Player { return bots.Holding(engine.GuardLow) }, 0, 2},
		{"slip spam", func() bots.Player { return bots.Mashing(engine.Slip) }, 0, 2},
		{"random", func() bots.Player { return bots.Random(game) }, 0, 2},
		{"attentive", func() bots.Player { return gamebots.BySight(game) }, 7, 10},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			wins := 0
			for _, run := range Series(game, bots.Trial{Limit: wholeRun, Until: reachedSecond}, flagshipSeeds, test.player) {
				if reachedSecond(run) {
					wins++
				} else if run.Outcome != engine.Lost {
					t.Errorf("seed %d never ended", run.Seed)
				}
			}
			checkTenths(t, wins, test.least, test.most)
		})
	}
}

func TestNeonBoxerIsWonByEar(t *testing.T) {
	game := neonboxer.Game()
	for _, test := range []struct {
		name        string
		level       engine.Level
		player      func(engine.Definition) bots.Player
		least, most int
	}{
		{"easy", engine.Easy, gamebots.ByEar, 8, 10},
		{"medium", engine.Medium, gamebots.ByEar, 5, 10},
		{"medium without cues", engine.Medium, gamebots.WithoutCues, 0, 1},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			player := func() bots.Player { return test.player(game) }
			runs := Series(game, bots.Trial{Level: test.level, Limit: wholeRun}, flagshipSeeds, player)
			for _, run := range runs {
				if run.Assisted {
					t.Errorf("seed %d was not played at full speed", run.Seed)
				}
			}
			checkTenths(t, Wins(runs), test.least, test.most)
		})
	}
}
