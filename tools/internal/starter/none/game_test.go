package starter

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// answers is all that the bots know of a game with no kit: what to press at each cue.
var answers = bots.Answers{cue.Opening: engine.Jab}

// wins counts how many of five runs on Easy a bot wins.
func wins(t *testing.T, newPlayer func() bots.Player) (count int) {
	for seed := range uint64(5) {
		result := bots.Play(Game(), bots.Trial{Seed: seed, Level: engine.Easy}, newPlayer())
		t.Logf("seed %d: %s Score %d.", seed, result.Summary, result.Score)
		if result.Outcome == engine.Won {
			count++
		}
	}
	return count
}

func TestItCanBeWon(t *testing.T) {
	if count := wins(t, func() bots.Player { return bots.Watching(answers) }); count < 3 {
		t.Errorf("a bot that watches won %d of 5 runs", count)
	}
}

func TestItCanBeWonByEar(t *testing.T) {
	if count := wins(t, func() bots.Player { return bots.Listening(answers) }); count < 3 {
		t.Errorf("a bot that listens won %d of 5 runs", count)
	}
}
