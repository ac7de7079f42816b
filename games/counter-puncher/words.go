package counterpuncher

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// about is what the lobby, the Ready screen and the HUD say of the game.
func about() engine.Definition {
	return engine.Definition{
		Name:   "counter-puncher",
		Title:  "Counter Puncher",
		Pitch:  "Nothing hurts them but a counter. Draw the punch, make it miss, make them pay.",
		Trains: "Countering",
		Instructions: []string{
			"Beat two boxers whom only counters can hurt.",
			"Tap their guard with {jab} to draw a punch, then make it miss with {slip} or {left}.",
			"A miss leaves them stumbling: answer with {cross}, or dare a slower {hook}. A block gives no such gift.",
		},
		ByEar: []string{
			"Tap {right} until the pulse turns reedy, then press {jab} to draw a punch.",
			"On the double tick, press {slip}. On the chime, wait a beat and press {cross}.",
		},
		Cues: []engine.CueSpec{chink()},
	}
}

var (
	harmless = review.Fault{
		Name: "harmless punch",
		Tip: "You threw a punch that could do no harm #. " +
			"One {jab} draws theirs: make it miss with {slip}, and only then throw {cross}.",
	}
	uncountered = review.Fault{
		Name: "unused opening",
		Tip:  "You foiled an attack and landed no counter #. Make it miss with {slip}, then answer with {cross}.",
	}
	unslipped = review.Fault{
		Name: "unslipped punch",
		Tip:  "You stood in the way of a punch #. Press {slip} on the double tick: only a miss leaves them stumbling.",
	}
)

// reword keeps the advice to what works here, where a guard earns nothing and
// a blocked jab is bait.
func reword(fault review.Fault) review.Fault {
	switch fault {
	case review.HitGuard:
		return review.Fault{}
	case review.Unanswered:
		return uncountered
	case review.OpenHigh, review.OpenLow, review.OverGuard, review.UnderGuard, review.LateGuard, review.Chipped:
		return unslipped
	default:
		return fault
	}
}
