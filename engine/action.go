package engine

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

// Actions returns every action but NoAction.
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
	return [actionCount]string{
		"none", "left", "right", "guard-high", "guard-low", "slip",
		"jab", "cross", "hook", "uppercut", "special", "start", "pause",
		"status-you", "status-them", "status-score", "status-clock", "repeat",
	}[a]
}

// ParseAction is the reverse of [Action.String].
func ParseAction(name string) (Action, bool) {
	for action := Left; action < actionCount; action++ {
		if action.String() == name {
			return action, true
		}
	}
	return NoAction, false
}

func (a Action) reachesGame() bool { return a >= Left && a <= Special }
