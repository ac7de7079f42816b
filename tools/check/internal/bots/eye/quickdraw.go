package eye

import (
	"github.com/boxingarcade/boxingarcade/engine"
	quickdraw "github.com/boxingarcade/boxingarcade/games/quick-draw"
)

// gunslinger punches when it reads the call to draw.
type gunslinger struct{}

func (gunslinger) See(glance Glance, hands Hands) {
	for _, caption := range glance.Captions {
		if caption.Cue == quickdraw.Bell {
			hands.Tap(engine.Jab)
		}
	}
}
