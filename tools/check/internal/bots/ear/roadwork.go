package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/roadwork"
)

// jogger answers each warning as soon as it knows it.
type jogger struct{}

func (jogger) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case roadwork.Jump:
		keys.Hurry(engine.GuardHigh, engine.GuardLow, engine.Jab)
	case roadwork.Duck:
		keys.Hurry(engine.GuardLow, engine.GuardHigh, engine.Jab)
	case roadwork.Punch:
		keys.Hurry(engine.Jab, engine.GuardHigh, engine.GuardLow)
	}
}

func (jogger) Act(Keys) {}
