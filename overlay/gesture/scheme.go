package gesture

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Scheme is one game's gestures.
type Scheme struct {
	bindings []binding // the game's controls come first
	zones    []Zone    // one for each control, if they are so few
}

type binding struct {
	gesture Gesture
	engine.Control
}

// usual is for a game with more controls than there are zones. The left thumb
// moves and defends, and the right punches.
var usual = [...]Gesture{
	engine.Left:      {SwipeLeft, Left},
	engine.Right:     {SwipeRight, Left},
	engine.GuardHigh: {SwipeUp, Left},
	engine.GuardLow:  {SwipeDown, Left},
	engine.Slip:      {Tap, Left},
	engine.Jab:       {Tap, Right},
	engine.Cross:     {SwipeRight, Right},
	engine.Hook:      {SwipeDown, Right},
	engine.Uppercut:  {SwipeUp, Right},
	engine.Special:   {SwipeLeft, Right},
}

// zonesFor gives each of a few controls a part of the screen that a thumb can find by its edges.
func zonesFor(controls []engine.Control) []Zone {
	has := func(action engine.Action) bool {
		return slices.ContainsFunc(controls, func(c engine.Control) bool { return c.Action == action })
	}
	switch count := len(controls); {
	case count == 1: // the left stays free, so that pausing there presses nothing
		return []Zone{Right}
	case count == 2:
		return []Zone{Left, Right}
	case count == 3:
		return []Zone{Left, Middle, Right}
	case count != 4 || has(engine.Left): // directions are better swiped
		return nil
	case has(engine.GuardLow): // which belongs under the high guard
		return []Zone{TopLeft, BottomLeft, TopRight, BottomRight}
	}
	return []Zone{TopLeft, TopRight, BottomLeft, BottomRight}
}

// For returns the scheme of a game for one player. Controls with zones of their
// own answer as the finger lands, which keeps a beat true.
func For(controls []engine.Control) Scheme {
	s := Scheme{zones: zonesFor(controls)}
	for i, control := range controls {
		made := usual[control.Action.First()]
		if s.zones != nil {
			made = Gesture{Touch, s.zones[i]}
		}
		s.bind(made, control.Label, control.Action)
	}
	s.bind(Gesture{Hold, Left}, "How you and they are", engine.StatusYou, engine.StatusThem)
	s.bind(Gesture{Hold, Right}, "The score and the clock", engine.StatusScore, engine.StatusClock)
	s.bind(Gesture{TwoFingerHold, Anywhere}, "Pause", engine.Pause)
	return s
}

func (s *Scheme) bind(g Gesture, label string, actions ...engine.Action) {
	for _, action := range actions {
		s.bindings = append(s.bindings, binding{g, engine.Control{Action: action, Label: label}})
	}
}

// Of returns the gesture for an action, or the zero Gesture if it has none.
// Starting and repeating are for the screens between play.
func (s Scheme) Of(action engine.Action) Gesture {
	for _, b := range s.bindings {
		if b.Action == action {
			return b.gesture
		}
	}
	switch action {
	case engine.Start:
		return Gesture{Kind: DoubleTap}
	case engine.Repeat:
		return Gesture{Kind: Hold}
	}
	return Gesture{}
}

// Actions returns what a gesture presses in play.
func (s Scheme) Actions(g Gesture) (actions []engine.Action) {
	for _, b := range s.bindings {
		if b.gesture == g {
			actions = append(actions, b.Action)
		}
	}
	return actions
}

// ZoneAt takes how far across and down the screen a place is, each from 0 to 1.
func (s Scheme) ZoneAt(across, down float64) Zone {
	top, bottom := TopRight, BottomRight
	if across < 0.5 {
		top, bottom = TopLeft, BottomLeft
	}
	switch {
	case len(s.zones) == 3 && across >= 1.0/3 && across < 2.0/3:
		return Middle
	case len(s.zones) < 4:
		return top.Half()
	case down < 0.5:
		return top
	}
	return bottom
}
