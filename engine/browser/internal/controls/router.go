// Package controls turns keys and pad buttons into actions and menu moves.
package controls

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// Session is the part of an [engine.Session] that input drives.
type Session interface {
	State() engine.State
	Press(action engine.Action, timestamp float64)
	Hold(action engine.Action)
	Release(action engine.Action, timestamp float64)
	Pause()
}

// Router decides what each key and button means just now.
type Router struct {
	session   Session // nil without a game
	keys, pad store.Bindings
	// held has the inputs that the Router took and that are still down, with
	// the action to release, or NoAction if there is none any more.
	held map[store.Input]engine.Action
	// downKeys and downButtons have the game's actions that are really down,
	// whether or not play is on.
	downKeys, downButtons map[store.Input]engine.Action
	capture               *capture

	buttons Buttons
	menu    menu
}

type capture struct {
	pad  bool
	done func(store.Input)
}

// NewRouter returns a Router that gives menu moves to onMove.
func NewRouter(onMove func(Move)) *Router {
	return &Router{
		held:        map[store.Input]engine.Action{},
		downKeys:    map[store.Input]engine.Action{},
		downButtons: map[store.Input]engine.Action{},
		menu:        menu{onMove: onMove},
	}
}

// Drive sends actions to a Session, or to none.
func (r *Router) Drive(session Session) { r.session = session }

// Bind changes the bindings. What is held is released as what it was pressed as.
func (r *Router) Bind(keys, pad store.Bindings) { r.keys, r.pad = keys, pad }

// ReleaseAll goes with the Session's own: what is down stops counting, though
// its repeats are still kept from the page.
func (r *Router) ReleaseAll() {
	for input := range r.held {
		r.held[input] = engine.NoAction
	}
}

// HoldWhatIsDown is for when play begins or resumes: what is down by then
// counts as held, but not as pressed.
func (r *Router) HoldWhatIsDown() {
	for _, down := range [...]map[store.Input]engine.Action{r.downKeys, r.downButtons} {
		for input, action := range down {
			r.hold(input, action)
		}
	}
}

// Blur is for when the window loses focus, and keys' releases will go unheard.
func (r *Router) Blur() {
	clear(r.held)
	clear(r.downKeys)
	r.endCapture("")
}

// Capture gives done the next key, or pad button, or "" if the player backs out.
func (r *Router) Capture(pad bool, done func(store.Input)) (cancel func()) {
	waiting := &capture{pad: pad, done: done}
	r.capture = waiting
	return func() {
		if r.capture == waiting {
			r.capture = nil
		}
	}
}

// Capturing reports whether a Capture is waiting.
func (r *Router) Capturing() bool { return r.capture != nil }

func (r *Router) endCapture(input store.Input) {
	if waiting := r.capture; waiting != nil {
		r.capture = nil
		waiting.done(input)
	}
}

func (r *Router) state() engine.State {
	if r.session == nil {
		return engine.Loading
	}
	return r.session.State()
}

func (r *Router) press(input store.Input, action engine.Action, at float64) {
	r.held[input] = action
	r.session.Press(action, at)
}

func (r *Router) hold(input store.Input, action engine.Action) {
	if r.state().Live() && r.held[input] == engine.NoAction {
		r.held[input] = action
		r.session.Hold(action)
	}
}

// release reports whether the Router had taken the input.
func (r *Router) release(input store.Input, at float64) bool {
	action, taken := r.held[input]
	delete(r.held, input)
	delete(r.downKeys, input)
	delete(r.downButtons, input)
	if action != engine.NoAction && r.session != nil {
		r.session.Release(action, at)
	}
	return taken
}

func isGameAction(action engine.Action) bool {
	return action.First() >= engine.Left && action.First() <= engine.Special
}
