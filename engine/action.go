package engine

import "strings"

// Action is something a player can ask for. Games see actions, never keys.
type Action int

// The actions. Those from Left to Special reach the game; the engine answers
// the rest.
const (
	NoAction Action = iota
	Left
	Right
	GuardHigh
	GuardLow
	Slip
	Jab
	Cross
	Hook
	Uppercut
	Special
	Start
	Pause
	StatusYou
	StatusThem
	StatusScore
	StatusClock
	Repeat
	actionCount
)

// secondPrefix begins the name of each of a second player's actions.
const secondPrefix = "second-"

// Second returns a second player's counterpart of an action from Left to
// Special, and any other action as it is. It is for controls and bindings: a
// game reads that player through [Input.Second].
func (a Action) Second() Action {
	if a >= Left && a <= Special {
		return a + actionCount
	}
	return a
}

// First is the reverse of [Action.Second].
func (a Action) First() Action { return a % actionCount }

// Actions returns every action of one player, but NoAction.
func Actions() []Action {
	actions := make([]Action, 0, actionCount)
	for action := Left; action < actionCount; action++ {
		actions = append(actions, action)
	}
	return actions
}

// String returns the name used in stored settings and, in braces, in
// instructions.
func (a Action) String() string {
	if a != a.First() {
		return secondPrefix + a.First().String()
	}
	return [actionCount]string{
		"none", "left", "right", "guard-high", "guard-low", "slip",
		"jab", "cross", "hook", "uppercut", "special", "start", "pause",
		"status-you", "status-them", "status-score", "status-clock", "repeat",
	}[a]
}

// ParseAction is the reverse of [Action.String].
func ParseAction(name string) (Action, bool) {
	name, second := strings.CutPrefix(name, secondPrefix)
	for action := Left; action < actionCount; action++ {
		switch {
		case action.String() != name:
		case !second:
			return action, true
		case action.reachesGame():
			return action.Second(), true
		}
	}
	return NoAction, false
}

func (a Action) reachesGame() bool { return a.First() >= Left && a.First() <= Special }

// player returns 0 for the first player's actions, and 1 for the second's.
func (a Action) player() int { return int(a / actionCount) }
