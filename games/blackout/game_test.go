package blackout

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

func TestHerFootstepsMustBeFollowed(t *testing.T) {
	answers := map[engine.Cue]gametest.Answer{
		cue.ThreatHigh: {Action: engine.GuardHigh, After: 300},
		cue.ThreatLow:  {Action: engine.GuardLow, After: 300},
	}
	if got := gametest.Answering(Game(), answers, 180*engine.Second).Result(); got.Outcome != engine.Lost {
		t.Errorf("never turning gave %+v", got)
	}
	answers[defence.StepLeft] = gametest.Answer{Action: engine.Left, After: 300}
	answers[defence.StepRight] = gametest.Answer{Action: engine.Right, After: 300}
	if got := gametest.Answering(Game(), answers, 180*engine.Second).Result(); got.Outcome != engine.Won {
		t.Errorf("turning to each step gave %+v", got)
	}
}
