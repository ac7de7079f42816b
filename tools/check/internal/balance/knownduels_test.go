package balance

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

func TestKnownStrategiesBeatNoDuel(t *testing.T) {
	tells := []engine.Cue{cue.ThreatHigh, cue.ThreatLow, cue.ThreatUnblockable}
	walkIn := func(guard engine.Action) []engine.Action { return []engine.Action{engine.Right, guard} }
	jab := bots.Press{Key: engine.Jab}
	checkKnownCases(t, []knownCase{
		{"neon-boxer,title-run,the-distance,glass-jaw", bots.Rule{On: tells, Press: jab}},
		{"rooftop-rumble", bots.Loop{Held: walkIn(engine.GuardLow)}},
		{"neon-boxer", bots.Loop{
			Held: walkIn(engine.GuardLow), Every: 2000, Presses: []bots.Press{jab, {Key: engine.Hook, After: 600}},
		}},
		{"counter-puncher", bots.Loop{Held: walkIn(engine.GuardHigh), Every: 900, Presses: []bots.Press{jab}}},
		{"the-distance", bots.Rules{
			{On: []engine.Cue{cue.ThreatHigh}, Press: bots.Press{Key: engine.GuardHigh, For: 700}},
			{On: []engine.Cue{cue.ThreatLow}, Press: bots.Press{Key: engine.GuardLow, For: 700}},
			{On: []engine.Cue{cue.SlipNow}, Press: bots.Press{Key: engine.Slip}},
		}},
		{"last-one-standing", bots.Rule{On: tells, Press: bots.Press{Key: engine.Slip, After: 100}}},
	})
}
