// Package combat is the rules of boxing: the Boxer, the punch table, the ring
// and how a punch is judged. Commands go in and events come out; it draws
// nothing and plays nothing. [Bout.Step] reads as the order of the rules.
package combat

import "github.com/boxingarcade/boxingarcade/engine"

// Punch is a row of the punch table.
type Punch int

// The punches.
const (
	NoPunch Punch = iota
	Jab
	Cross
	Hook
	Uppercut
	Surge
)

// Height is where a punch comes in, or where a guard is held.
type Height int

// The heights. A guard at NoHeight is down.
const (
	NoHeight Height = iota
	High
	Low
)

// PunchSpec is everything that makes one punch differ from another.
type PunchSpec struct {
	Name     string
	Height   Height
	Startup  engine.Millis
	Active   engine.Millis
	Recovery engine.Millis
	Reach    engine.Fixed // the widest gap between the boxers' centres
	Damage   engine.Fixed
	Stamina  engine.Fixed
	// Special punches cost a full meter, and cannot be blocked.
	Special bool
}

const one = engine.One

// punchTable is the one table: change a row and every game changes. Straight
// punches go high and bent-arm ones come in low.
var punchTable = [...]PunchSpec{
	Jab: {
		Name: "jab", Height: High,
		Startup: 180, Active: 60, Recovery: 160,
		Reach: 150 * one, Damage: 5 * one, Stamina: 6 * one,
	},
	Cross: {
		Name: "cross", Height: High,
		Startup: 300, Active: 70, Recovery: 280,
		Reach: 160 * one, Damage: 9 * one, Stamina: 11 * one,
	},
	Hook: {
		Name: "hook", Height: Low,
		Startup: 420, Active: 80, Recovery: 400,
		Reach: 128 * one, Damage: 13 * one, Stamina: 16 * one,
	},
	Uppercut: {
		Name: "uppercut", Height: Low,
		Startup: 560, Active: 90, Recovery: 560,
		Reach: 112 * one, Damage: 19 * one, Stamina: 23 * one,
	},
	Surge: {
		Name: "Surge", Height: High,
		Startup: 700, Active: 100, Recovery: 650,
		Reach: 170 * one, Damage: 28 * one, Special: true,
	},
}

// Spec returns the punch's row of the table.
func (p Punch) Spec() PunchSpec { return punchTable[p] }

// Action returns the action that throws the punch.
func (p Punch) Action() engine.Action {
	return [...]engine.Action{
		engine.NoAction, engine.Jab, engine.Cross, engine.Hook, engine.Uppercut, engine.Special,
	}[p]
}

const (
	// leastWarning, divided by the difficulty's speed, is the least time from
	// the first sign of an opponent's attack to its impact.
	leastWarning engine.Millis = 600
	// Even a slow punch shows a tell for this long, so that it can be read.
	shortestTell engine.Millis = 200
)

// Tell returns how long an opponent must show its tell before this punch, to
// give the player fair warning at a difficulty's speed.
func (p Punch) Tell(speed engine.Percent) engine.Millis {
	return max(engine.Divide(leastWarning, speed)-p.Spec().Startup, engine.Divide(shortestTell, speed))
}
