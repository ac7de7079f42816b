package eye

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

func targetBots() roster {
	return roster{
		"crate-crusher": func() Bot { return &laneWatcher{} },

		"weak-spot": func() Bot { return &laneWatcher{} },

		"double-end-bag": func() Bot { return &laneWatcher{} },

		"focus-mitts": func() Bot { return &laneWatcher{} },
		"pad-panic":   func() Bot { return &laneWatcher{} },
	}
}

// laneWatcher clicks each target once.
type laneWatcher struct{ clicked [target.Lanes]engine.Millis }

func (w *laneWatcher) See(glance Glance, hands Hands) {
	for _, tag := range glance.Tags {
		if tag.Name == "target" && glance.At > w.clicked[tag.Value] {
			hands.Click(tag.X, tag.Y)
			w.clicked[tag.Value] = hands.Now()
		}
	}
}
