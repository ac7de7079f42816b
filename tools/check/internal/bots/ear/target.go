package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

func targetBots() roster {
	return roster{
		"crate-crusher": func() Bot { return laneListener{} },

		"weak-spot": func() Bot { return laneListener{} },

		"double-end-bag": func() Bot { return laneListener{} },

		"focus-mitts": func() Bot { return laneListener{} },
		"pad-panic":   func() Bot { return laneListener{} },
	}
}

// laneListener hits the lane of each ping, which it tells by pitch.
type laneListener struct{}

func (laneListener) Act(Keys) {}

func (laneListener) Hear(heard Heard, keys Keys) {
	switch {
	case heard.Cue != target.Appears:
	case heard.Pitch < 0:
		keys.Hurry(engine.Jab, engine.Cross, engine.Hook)
	case heard.Pitch > 0:
		keys.Hurry(engine.Hook, engine.Jab, engine.Cross)
	default:
		keys.Hurry(engine.Cross, engine.Jab, engine.Hook)
	}
}
