package controls

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// keyEvent is a key going down.
type keyEvent struct {
	code     keymap.Input
	at       float64
	repeat   bool
	types    bool // it stands for a character
	shortcut bool // Ctrl, Alt or Meta is down
	focus    focus
}

// focus is the kind of element that a key was sent to.
type focus int

// The kinds of focus.
const (
	onText        focus = iota // a heading, or the page itself
	onPlaySurface              // where game keys are heard
	onButton                   // or a link, or a summary
	onClicked                  // a button that has focus only because of a click
	onChoice                   // a checkbox, a radio button or a slider
	onField                    // something to type in, or a drop-down list
	inDialog                   // anything in an open dialog
)

// focusOn classifies an element by its tag name and its type attribute.
func focusOn(tag, inputType string) focus {
	switch tag {
	case "a", "button", "summary":
		return onButton
	case "select", "textarea":
		return onField
	case "input":
		switch inputType {
		case "checkbox", "radio", "range":
			return onChoice
		case "button", "submit", "reset":
			return onButton
		}
		return onField
	}
	return onText
}

// uses reports whether the focused element has its own use for a key.
func (f focus) uses(code keymap.Input) bool {
	switch f {
	case onButton:
		return code == "Enter" || code == "Space"
	case onClicked:
		return code == "Space"
	case onChoice:
		return code == "Space" || code == "Home" || code == "End" ||
			strings.HasPrefix(string(code), "Arrow") || strings.HasPrefix(string(code), "Page")
	case onField:
		return code != "Escape"
	}
	return f == inDialog
}

// keyDown reports whether it took the key, which the browser must then ignore.
func (r *Router) keyDown(key keyEvent) (taken bool) {
	if r.capture != nil {
		return r.captureKey(key)
	}
	if key.shortcut {
		return false
	}
	if key.code == "Tab" && r.state().Live() {
		r.session.Pause()
		return false
	}
	if !key.repeat {
		r.release(key.code, key.at) // in case its release went unheard
	}
	if bound := r.keys.Action(key.code); isGameAction(bound) && !key.focus.uses(key.code) {
		r.downKeys[key.code] = bound
	}
	action := r.actionOf(key)
	switch {
	case action == engine.NoAction:
		_, held := r.held[key.code]
		return held || r.isStray(key)
	case !key.repeat:
		r.held[key.code] = action
		r.session.Press(action, key.at)
	case isGameAction(action): // it may have been down since before the window had focus
		r.hold(key.code, action)
	}
	return true
}

// isStray reports whether a key is a slip of the finger in play, on which a
// browser might begin a search. The numpad belongs to screen readers.
func (r *Router) isStray(key keyEvent) bool {
	return key.types && key.focus == onPlaySurface && r.state().Live() && !strings.HasPrefix(string(key.code), "Numpad")
}

// keyUp reports whether it took the key. Taking the release of Space stops it
// from clicking a button that has gained focus since the press.
func (r *Router) keyUp(code keymap.Input, at float64) (taken bool) {
	if code == "MetaLeft" || code == "MetaRight" {
		// macOS reports no other release while Command is down.
		for input := range r.held {
			if r.keys.Action(input) != engine.NoAction {
				r.release(input, at)
			}
		}
		clear(r.downKeys)
	}
	return r.release(code, at)
}

func (r *Router) actionOf(key keyEvent) engine.Action {
	action := r.keys.Action(key.code)
	heard := r.session != nil && !key.focus.uses(key.code)
	if isGameAction(action) {
		heard = key.focus == onPlaySurface && r.state().Live()
	}
	if !heard {
		return engine.NoAction
	}
	return action
}

func (r *Router) captureKey(key keyEvent) (taken bool) {
	if key.repeat {
		return true // of the key that began the capture
	}
	taken = key.code != "Tab" && !key.shortcut
	if taken {
		r.held[key.code] = engine.NoAction
	}
	if key.code == "Tab" || r.capture.pad {
		key.code = ""
	}
	r.endCapture(key.code)
	return taken
}
