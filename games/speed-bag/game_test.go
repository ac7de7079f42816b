package speedbag

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// play answers each tick with a hand, for a time.
func play(hands map[engine.Cue]engine.Action, span engine.Millis) *headless.Player {
	var p *headless.Player
	p = headless.Play(Game(), headless.Options{
		Assists: engine.Assists{Captions: true},
		Platform: engine.Platform{Caption: func(spec *engine.CueSpec, _ string) {
			if hand, isTick := hands[spec.Cue]; isTick {
				p.Hit(hand)
			}
		}},
	})
	p.Wait(span)
	return p
}

func TestOnlyTheRightHandsReachTopSpeed(t *testing.T) {
	clean := play(map[engine.Cue]engine.Action{rhythm.Tick: engine.Jab, rhythm.Tock: engine.Cross}, 100*engine.Second)
	if got := clean.Result(); got.Outcome != engine.Won {
		t.Errorf("clean play gave %+v", got)
	}
	oneHanded := play(map[engine.Cue]engine.Action{rhythm.Tick: engine.Jab, rhythm.Tock: engine.Jab}, 60*engine.Second)
	if got := oneHanded.Result(); got.Outcome != engine.Lost || got.FurthestRound != 1 {
		t.Errorf("one hand gave %+v", got)
	}
}
