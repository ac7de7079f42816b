package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	quickdraw "github.com/boxingarcade/boxingarcade/games/quick-draw"
)

// gunslinger punches on the deep bell and keeps still for the tin one. Both
// are hurried choices.
type gunslinger struct{}

func (gunslinger) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case quickdraw.Bell:
		keys.Hurry(engine.Jab, engine.NoAction)
	case quickdraw.FalseBell:
		keys.Hurry(engine.NoAction, engine.Jab)
	}
}

func (gunslinger) Act(Keys) {}
