package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	quickdraw "github.com/boxingarcade/boxingarcade/games/quick-draw"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// drawListener punches on the deep bell and keeps still for the tin one. Both
// are hurried choices.
type drawListener struct{}

func (drawListener) Hear(heard bots.Heard, keys bots.Keys) {
	switch heard.Cue {
	case quickdraw.Bell:
		keys.Hurry(engine.Jab)
	case quickdraw.FalseBell:
		keys.Hurry(engine.NoAction, engine.Jab)
	}
}

func (drawListener) Act(bots.Keys) {}
