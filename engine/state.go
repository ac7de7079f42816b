package engine

// State is where a Session stands. There are seven, and no more.
type State int

// The states.
const (
	Loading State = iota
	Ready
	Countdown
	Playing
	Paused
	GameOver
	Victory
)

// String returns the state's name in the page contract.
func (s State) String() string {
	return [...]string{"loading", "ready", "countdown", "playing", "paused", "gameover", "victory"}[s]
}

// Live reports whether a run is under way and hearing game keys.
func (s State) Live() bool { return s == Countdown || s == Playing }

// Over reports whether s shows a result.
func (s State) Over() bool { return s == GameOver || s == Victory }

// leadsTo is the whole table of transitions. Any other is refused.
func (s State) leadsTo(next State) bool {
	switch s {
	case Loading:
		return next == Ready
	case Ready:
		return next == Countdown
	case Countdown:
		return next == Playing || next == Paused
	case Playing:
		return next == Paused || next.Over()
	case Paused:
		return next == Playing || next == Countdown || next == Ready
	default:
		return next == Countdown || next == Ready
	}
}
