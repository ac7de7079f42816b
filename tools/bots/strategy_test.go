package bots

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	sparring "github.com/boxingarcade/boxingarcade/tools/internal/starter/duel"
	lamp "github.com/boxingarcade/boxingarcade/tools/internal/starter/none"
)

var oneTwo = Loop{
	Held:  []engine.Action{engine.Right, engine.GuardLow},
	Every: 2000, Presses: []Press{{Key: engine.Jab}, {Key: engine.Hook, After: 600}},
}

func TestAStrategyIsGivenInWords(t *testing.T) {
	for want, strategy := range map[string]Strategy{
		"hold D and S; every 2 s press J, then L 600 ms later": oneTwo,
		"switch on play by ear; hold W":                        Loop{Held: []engine.Action{engine.GuardHigh}, ByEar: true},
		`on "High punch" or "Low punch" wait 100 ms and press S for 1.5 s`: Rule{
			On:    []engine.Cue{cue.ThreatHigh, cue.ThreatLow},
			Press: Press{Key: engine.GuardLow, After: 100, For: 1500},
		},
	} {
		if got := strategy.Describe(sparring.Game()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALoopKeepsItsTimeAndItsKeysDown(t *testing.T) {
	var downs []Stroke
	Play(sparring.Game(), Trial{Limit: 3000, Sent: func(stroke Stroke) {
		if stroke.Down {
			downs = append(downs, stroke)
		} else if slices.Contains(oneTwo.Held, stroke.Action) {
			t.Errorf("%v was let go", stroke.Action)
		}
	}}, oneTwo.Player())

	var got []Press
	for _, down := range downs {
		got = append(got, Press{Key: down.Action, After: down.At - downs[0].At})
	}
	want := []Press{
		{Key: engine.Right}, {Key: engine.GuardLow}, {Key: engine.Jab}, {Key: engine.Hook, After: 600},
		{Key: engine.Jab, After: 2000}, {Key: engine.Hook, After: 2600},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestARuleAnswersItsOwnCueAlone(t *testing.T) {
	for on, wins := range map[engine.Cue]bool{cue.Opening: true, cue.Bell: false} {
		rule := Rule{On: []engine.Cue{on}, Press: Press{Key: engine.Jab}}
		if result := Play(lamp.Game(), Trial{}, rule.Player()); (result.Outcome == engine.Won) != wins {
			t.Errorf("on %s: %s", on, result.Summary)
		}
	}
}
