package eye

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/scout"
)

// cornerman reads the captions of one warm-up, and picks a plan.
type cornerman struct{ notes scout.Notes }

func (b *cornerman) See(glance Glance, hands Hands) {
	for _, caption := range glance.Captions {
		if plan := b.notes.Add(caption.Cue); plan != engine.NoAction {
			hands.Tap(plan)
		}
	}
}
