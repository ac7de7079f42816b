package skiprope

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

func TestEachTrickIsDueThreeBeatsAfterItsCall(t *testing.T) {
	var p *headless.Player
	beat, tricks := 0, map[engine.Cue]int{}
	due, secondJump := map[int]engine.Cue{}, 0.0
	lastBeat := 0.0
	p = headless.Play(Game(), headless.Options{
		Assists: engine.Assists{Captions: true},
		Platform: engine.Platform{Caption: func(spec *engine.CueSpec, _ string) {
			switch spec.Cue {
			case rhythm.CallCross, rhythm.CallDouble:
				due[beat+3] = spec.Cue
			case rhythm.Beat:
				beat++
				tricks[due[beat]]++
				move := engine.Slip
				if due[beat] == rhythm.CallCross {
					move = engine.Cross
				} else if due[beat] == rhythm.CallDouble {
					secondJump = p.Now + (p.Now-lastBeat)/2
				}
				lastBeat = p.Now
				p.Hit(move)
			case rhythm.Miss:
				t.Errorf("beat %d was missed", beat)
			}
		}},
	})
	for !p.State().Over() {
		if p.Step(); secondJump > 0 && p.Now >= secondJump {
			secondJump = 0
			p.Hit(engine.Slip)
		}
	}
	if p.Result().Outcome != engine.Won || tricks[rhythm.CallCross] == 0 || tricks[rhythm.CallDouble] == 0 {
		t.Errorf("got %+v, with tricks %v", p.Result(), tricks)
	}
}
