package controls

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// Key is a key going down.
type Key struct {
	Code     keymap.Input
	At       float64
	Repeat   bool
	Types    bool // it stands for a character
	Shortcut bool // Ctrl, Alt or Meta is down
	Focus    Focus
}

// Focus is the kind of element that a key was sent to.
type Focus int

// The kinds of focus.
const (
	OnText        Focus = iota // a heading, or the page itself
	OnPlaySurface              // where game keys are heard
	OnButton                   // or a link, or a summary
	OnClicked                  // a button that has focus only because of a click
	OnChoice                   // a checkbox, a radio button or a slider
	OnField                    // something to type in, or a drop-down list
	InDialog                   // anything in an open dialog
)

// FocusOn classifies an element by its tag name and its type attribute.
func FocusOn(tag, inputType string) Focus {
	switch tag {
	case "a", "button", "summary":
		return OnButton
	case "select", "textarea":
		return OnField
	case "input":
		switch inputType {
		case "checkbox", "radio", "range":
			return OnChoice
		case "button", "submit", "reset":
			return OnButton
		}
		return OnField
	}
	return OnText
}

// uses reports whether the focused element has its own use for a key.
func (f Focus) uses(code keymap.Input) bool {
	switch f {
	case OnButton:
		return code == "Enter" || code == "Space"
	case OnClicked:
		return code == "Space"
	case OnChoice:
		return code == "Space" || code == "Home" || code == "End" ||
			strings.HasPrefix(string(code), "Arrow") || strings.HasPrefix(string(code), "Page")
	case OnField:
		return code != "Escape"
	}
	return f == InDialog
}

// KeyDown reports whether it took the key, which the browser must then ignore.
func (r *Router) KeyDown(key Key) (taken bool) {
	if r.capture != nil {
		return r.captureKey(key)
	}
	if key.Shortcut {
		return false
	}
	if key.Code == "Tab" && r.state().Live() {
		r.session.Pause()
		return false
	}
	if !key.Repeat {
		r.release(key.Code, key.At) // in case its release went unheard
	}
	if bound := r.keys.Action(key.Code); isGameAction(bound) && !key.Focus.uses(key.Code) {
		r.downKeys[key.Code] = bound
	}
	action := r.actionOf(key)
	switch {
	case action == engine.NoAction:
		_, held := r.held[key.Code]
		return held || r.isStray(key)
	case !key.Repeat:
		r.held[key.Code] = action
		r.session.Press(action, key.At)
	case isGameAction(action): // it may have been down since before the window had focus
		r.hold(key.Code, action)
	}
	return true
}

// isStray reports whether a key is a slip of the finger in play, on which a
// browser might begin a search. The numpad belongs to screen readers.
func (r *Router) isStray(key Key) bool {
	return key.Types && key.Focus == OnPlaySurface && r.state().Live() && !strings.HasPrefix(string(key.Code), "Numpad")
}

// KeyUp reports whether it took the key. Taking the release of Space stops it
// from clicking a button that has gained focus since the press.
func (r *Router) KeyUp(code keymap.Input, at float64) (taken bool) {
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

func (r *Router) actionOf(key Key) engine.Action {
	action := r.keys.Action(key.Code)
	heard := r.session != nil && !key.Focus.uses(key.Code)
	if isGameAction(action) {
		heard = key.Focus == OnPlaySurface && r.state().Live()
	}
	if !heard {
		return engine.NoAction
	}
	return action
}

func (r *Router) captureKey(key Key) (taken bool) {
	if key.Repeat {
		return true // of the key that began the capture
	}
	taken = key.Code != "Tab" && !key.Shortcut
	if taken {
		r.held[key.Code] = engine.NoAction
	}
	if key.Code == "Tab" || r.capture.pad {
		key.Code = ""
	}
	r.endCapture(key.Code)
	return taken
}
