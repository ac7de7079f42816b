package starter

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// wins counts how many of five runs on Easy a bot wins.
func wins(t *testing.T, newPlayer func(engine.Definition) bots.Player) (count int) {
	for seed := range uint64(5) {
		game := Game()
		result := bots.Play(game, bots.Trial{Seed: seed, Level: engine.Easy}, newPlayer(game))
		t.Logf("seed %d: %s Score %d.", seed, result.Summary, result.Score)
		if result.Outcome == engine.Won {
			count++
		}
	}
	return count
}

func TestItCanBeWon(t *testing.T) {
	if count := wins(t, bots.BySight); count < 3 {
		t.Errorf("a bot that watches won %d of 5 runs", count)
	}
}

func TestItCanBeWonByEar(t *testing.T) {
	if count := wins(t, bots.ByEar); count < 3 {
		t.Errorf("a bot that listens won %d of 5 runs", count)
	}
}
