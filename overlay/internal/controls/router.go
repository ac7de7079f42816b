// Package controls turns keys, pad buttons and taps into actions and menu moves.
//
// A key is heard in keys_js.go, and pressed by Router.keyDown in keys.go.
package controls

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// driven is the part of an [engine.Session] that input drives.
type driven interface {
	State() engine.State
	Press(action engine.Action, timestamp float64)
	Hold(action engine.Action)
	Release(action engine.Action, timestamp float64)
	Pause()
}

// Router decides what each key and button means just now.
type Router struct {
	session   driven // nil without a game
	keys, pad keymap.Bindings
	// held has the inputs that the Router took and that are still down, with
	// the action to release, or NoAction if there is none any more.
	held map[keymap.Input]engine.Action
	// downKeys and downButtons have the game's actions that are really down,
	// whether or not play is on.
	downKeys, downButtons map[keymap.Input]engine.Action
	capture               *capture

	buttons buttonSet
	menu    menu
}

type capture struct {
	pad  bool
	done func(keymap.Input)
}

// newRouter returns a Router that gives menu moves to onMove.
func newRouter(onMove func(Move)) *Router {
	return &Router{
		held:        map[keymap.Input]engine.Action{},
		downKeys:    map[keymap.Input]engine.Action{},
		downButtons: map[keymap.Input]engine.Action{},
		menu:        menu{onMove: onMove},
	}
}

// Drive sends actions to a Session, or to none.
func (r *Router) Drive(session driven) { r.session = session }

// bind changes the bindings. What is held is released as what it was pressed as.
func (r *Router) bind(keys, pad keymap.Bindings) { r.keys, r.pad = keys, pad }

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
	for _, down := range [...]map[keymap.Input]engine.Action{r.downKeys, r.downButtons} {
		for input, action := range down {
			r.hold(input, action)
		}
	}
}

// blur is for when the window loses focus, and keys' releases will go unheard.
func (r *Router) blur() {
	clear(r.held)
	clear(r.downKeys)
	r.endCapture("")
}

// Capture hands the next key, or pad button, to done and to nothing else. It
// gives "" if the player backs out: with Tab, by leaving the window, or with the
// other device. done is called once, unless cancel or another Capture comes first.
func (r *Router) Capture(pad bool, done func(keymap.Input)) (cancel func()) {
	waiting := &capture{pad: pad, done: done}
	r.capture = waiting
	return func() {
		if r.capture == waiting {
			r.capture = nil
		}
	}
}

// capturing reports whether a Capture is waiting.
func (r *Router) capturing() bool { return r.capture != nil }

func (r *Router) endCapture(input keymap.Input) {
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

func (r *Router) hold(input keymap.Input, action engine.Action) {
	if r.state().Live() && r.held[input] == engine.NoAction {
		r.held[input] = action
		r.session.Hold(action)
	}
}

// release reports whether the Router had taken the input.
func (r *Router) release(input keymap.Input, at float64) bool {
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
