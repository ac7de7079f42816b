package starter

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func TestDoingNothingLoses(t *testing.T) {
	player := headless.Play(Game(), headless.Options{Seed: 1})
	for player.State() == engine.Playing && player.Now < 300_000 {
		player.Step()
	}
	if result := player.Result(); result.Outcome != engine.Lost {
		t.Errorf("the result is %+v", result)
	}
}
