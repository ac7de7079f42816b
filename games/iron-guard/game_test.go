package ironguard

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func TestOnlyDroppingTheHandsBetweenBlocksSurvives(t *testing.T) {
	outcome := func(answers map[engine.Cue]gametest.Answer) engine.Outcome {
		return gametest.Answering(Game(), answers, 180*engine.Second).Result().Outcome
	}
	if outcome(nil) != engine.Lost {
		t.Error("never guarding did not lose")
	}
	answers := map[engine.Cue]gametest.Answer{
		cue.ThreatHigh: {Action: engine.GuardHigh, After: 300},
		cue.ThreatLow:  {Action: engine.GuardLow, After: 300},
	}
	if outcome(answers) != engine.Lost {
		t.Error("a perfect guard that never came down did not lose")
	}
	answers[cue.Block] = gametest.Answer{Action: engine.Slip, After: 200}
	if outcome(answers) != engine.Won {
		t.Error("dropping the hands after each block did not win")
	}
}
