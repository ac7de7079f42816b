// Package scout reads a warm-up in Corner Coach, whether its cues are heard or
// seen as captions.
package scout

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Notes is the count of one warm-up.
type Notes struct{ highLead int }

// Add notes a cue. When that ends the warm-up, it returns the card to play.
func (n *Notes) Add(seen engine.Cue) engine.Action {
	switch seen {
	case cue.ThreatHigh:
		n.highLead++
	case cue.ThreatLow:
		n.highLead--
	case cue.TheyHigh:
		return n.choose(engine.Cross, engine.Uppercut)
	case cue.TheyLow:
		return n.choose(engine.Jab, engine.Hook)
	}
	return engine.NoAction
}

func (n *Notes) choose(guardingHigh, guardingLow engine.Action) engine.Action {
	high := n.highLead > 0
	n.highLead = 0
	if high {
		return guardingHigh
	}
	return guardingLow
}
