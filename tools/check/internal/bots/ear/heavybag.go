package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	heavybag "github.com/boxingarcade/boxingarcade/games/heavy-bag"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// bagSwinger takes the beat from the first two creaks, and crosses on the fourth.
type bagSwinger struct{ last Heard }

func (b *bagSwinger) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.Cross)
	case heavybag.Creak:
		if b.last.Pitch == 0 && heard.Pitch > 0 {
			keys.OnBeat(heard.At+2*(heard.At-b.last.At), engine.Cross)
		}
		b.last = heard
	}
}

func (*bagSwinger) Act(Keys) {}
