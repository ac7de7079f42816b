package lastmoment

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func TestALaterBlockScoresMore(t *testing.T) {
	previous := 0
	// The first round's punches land 1,700 ms after their tells.
	for _, wait := range []engine.Millis{300, 1500, 1630} {
		score := gametest.Answering(Game(), map[engine.Cue]gametest.Answer{
			cue.ThreatHigh: {Action: engine.GuardHigh, After: wait},
			cue.ThreatLow:  {Action: engine.GuardLow, After: wait},
		}, 12*engine.Second).Result().Score
		if score <= previous {
			t.Errorf("blocking after %d ms scored %d, and sooner scored %d", wait, score, previous)
		}
		previous = score
	}
}
