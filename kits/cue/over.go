package cue

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// Where a boxer's cues are heard and lettered.
const (
	SidePan  engine.Percent = 35
	CalloutY                = art.TopY - 24
)

// Over returns an event for a cue that belongs to one boxer: its sign is over
// their head, and its sound is on their side.
func Over(bout *combat.Bout, side combat.Side, cue engine.Cue) engine.Event {
	boxer := &bout.Boxers[side]
	x := boxer.X.Whole()
	return engine.Event{
		Cue:       cue,
		At:        engine.Point{X: x, Y: art.TopY + 10},
		CalloutAt: engine.Point{X: x, Y: CalloutY},
		Pan:       -SidePan * engine.Percent(boxer.Facing),
	}
}
