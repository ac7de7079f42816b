package target

import (
	"cmp"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// The faults that the kit sees for itself, and those it assumes of a game that
// does not name its own.
var (
	atNothing = review.Fault{
		Name: "wild punch",
		Tip:  "You punched thin air #. A miss ties up your hands, so wait for a target and hit only its lane.",
	}
	wrongPunch = review.Fault{
		Name: "wrong punch",
		Tip:  "You threw the wrong punch #. There is time to read the target, or hear its call out, before you throw.",
	}
	tooSoon = review.Fault{
		Name: "early punch",
		Tip:  "You punched too soon #. Let it come to you, and throw as the ring closes.",
	}
	overswing = review.Fault{
		Name: "wasted swing",
		Tip:  "Your heavy punch met nothing #. Keep {uppercut} until there is something for it to hit.",
	}
	outOfTime = review.Fault{
		Name: "unfinished round",
		Tip:  "The clock beat you. Keep punching for as long as there is something to hit.",
	}

	usualExpiry = review.Fault{
		Name: "missed target",
		Tip:  "A target got away #. Hit the one with the least time left first.",
	}
	usualBlunder = review.Fault{
		Name: "wrong target",
		Tip:  "You hit the wrong thing #. Leaving it alone costs nothing.",
	}
)

// blame returns why the game has punished the player at a target.
func (f *Field) blame(t *Target) review.Fault {
	if t.expired() {
		return cmp.Or(f.rules.Expiry, usualExpiry)
	}
	return cmp.Or(f.rules.Blunder, usualBlunder)
}

func (f *Field) end(won bool, summary string) {
	lost := engine.Figure{Label: "Lives lost", Value: strconv.Itoa(f.livesLost)}
	f.frame.End(won, summary, review.Attempts(f.Run, "Punches landed"), lost)
}
