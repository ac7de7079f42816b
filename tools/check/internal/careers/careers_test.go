package careers

import (
	"fmt"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

const title = 3 // belts

func TestTheBotsClimb(t *testing.T) {
	senses := map[string]func(engine.Definition) bots.Player{"sight": gamebots.BySight, "ear": gamebots.ByEar}
	for sense, player := range senses {
		for _, trial := range []Trial{
			{Skill: bots.Novice, Level: engine.Easy, MostLosses: 40},
			{Skill: bots.Regular, Level: engine.Medium, MostLosses: 25},
		} {
			for seed := range uint64(seeds) {
				trial.Player, trial.Belts, trial.Seed = player, belts, seed+1
				t.Run(fmt.Sprintf("%s on %s by %s, seed %d", trial.Skill, trial.Level, sense, trial.Seed), climb(trial))
			}
		}
	}
}

func climb(trial Trial) func(*testing.T) {
	return func(t *testing.T) {
		t.Parallel()
		r := Play(trial)
		const minute = 60 * engine.Second
		t.Logf("%d belts, won %d, lost %d; %d min in the ring, %d in camp; %d edges from %d sets of %d games; %v",
			r.Belts, r.Wins, r.Losses, r.InRing/minute, r.InCamp/minute, r.Edges, r.Sets, len(r.Met), r.Bouts)
		want := trial.Belts
		if trial.Skill == bots.Novice {
			want = 1
		}
		if r.Belts < want {
			t.Errorf("it took %d belts, want %d", r.Belts, want)
		}
		if r.Belts == title && len(r.Met) != len(games.All()) {
			t.Errorf("it took the title having met only %d games", len(r.Met))
		}
	}
}
