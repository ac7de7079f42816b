package slipcity

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/internal/gametest"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func TestDuckingAFeintCostsTheCombo(t *testing.T) {
	answers := map[engine.Cue]gametest.Answer{cue.SlipNow: {Action: engine.Slip, After: 250}}
	calm := gametest.Answering(Game(), answers, 180*engine.Second).Result()
	if calm.Outcome != engine.Won || calm.LongestCombo != 48 {
		t.Errorf("keeping still for feints gave %+v", calm)
	}
	answers[cue.Feint] = answers[cue.SlipNow]
	if jumpy := gametest.Answering(Game(), answers, 180*engine.Second).Result(); 2*jumpy.Score > calm.Score {
		t.Errorf("ducking at feints scored %d, against %d", jumpy.Score, calm.Score)
	}
}
