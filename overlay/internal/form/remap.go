package form

import (
	"cmp"
	"errors"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// Remap is the exchange in which a player rebinds one action.
type Remap struct {
	Action engine.Action
	Pad    bool // rather than the keyboard
	Shared bool // the keyboard as two players share it
	Name   func(store.Input) string
	// OtherPad names the pad in use if it has bindings of its own, or gives "".
	// It is needed only with Pad.
	OtherPad func() string

	contested store.Input // refused once, since another action has it
}

// Inputs returns what the action is bound to now.
func (r *Remap) Inputs(settings store.Settings) []store.Input {
	return r.bindings(settings).Inputs(r.Action)
}

// Begin returns the prompt.
func (r *Remap) Begin() string {
	r.contested = ""
	if r.onOtherPad() {
		return "Press and let go of the button, or the direction, for " + store.ActionLabel(r.Action) + ". Any key stops."
	}
	if r.Pad {
		return "Press the pad button for " + store.ActionLabel(r.Action) + ". Any key cancels."
	}
	return "Press the key for " + store.ActionLabel(r.Action) + ". Tab cancels."
}

// Answer takes the player's input, or "" if they backed out. It returns the
// settings to keep, what to tell the player, and whether to listen again.
func (r *Remap) Answer(settings store.Settings, input store.Input) (_ store.Settings, message string, again bool) {
	bindings, label := r.bindings(settings), store.ActionLabel(r.Action)
	if input == "" || input == "Escape" && r.Action != engine.Pause {
		return settings, label + " is unchanged.", false
	}
	holder, given := bindings.Action(input), bindings.Inputs(r.Action)
	rebind := bindings.Set
	if input == r.contested {
		rebind = bindings.Swap
	}
	rebound, err := rebind(r.Action, input)
	if refusal, ok := errors.AsType[*store.BindError](err); ok && refusal.Holder != engine.NoAction {
		r.contested = input
		message = r.Name(input) + " is already used for " + store.ActionLabel(holder)
		if len(bindings.Inputs(holder)) == 1 {
			message += ", which would be left with nothing"
		}
		return settings, message + ". Press it again to swap the two, or choose another.", true
	}
	if err != nil {
		return settings, err.Error(), true
	}
	message = label + " is now " + r.Name(input) + "."
	if input == r.contested {
		message += " " + store.ActionLabel(holder) + " is now " + r.Names(given[:min(1, len(given))]) + "."
	}
	return r.with(settings, rebound), message, false
}

// Names words a list of inputs.
func (r *Remap) Names(inputs []store.Input) string {
	var names []string
	for _, input := range inputs {
		names = append(names, r.Name(input))
	}
	return cmp.Or(strings.Join(names, " or "), "not set")
}

func (r *Remap) onOtherPad() bool { return r.Pad && r.OtherPad() != "" }

func (r *Remap) bindings(settings store.Settings) store.Bindings {
	if r.onOtherPad() {
		return settings.OtherPads.For(r.OtherPad())
	}
	return *r.usual(&settings)
}

func (r *Remap) with(settings store.Settings, bindings store.Bindings) store.Settings {
	if r.onOtherPad() {
		settings.OtherPads = settings.OtherPads.With(r.OtherPad(), bindings)
	} else {
		*r.usual(&settings) = bindings
	}
	return settings
}

func (r *Remap) usual(settings *store.Settings) *store.Bindings {
	switch {
	case r.Pad:
		return &settings.Pad
	case r.Shared:
		return &settings.SharedKeys
	default:
		return &settings.Keys
	}
}
