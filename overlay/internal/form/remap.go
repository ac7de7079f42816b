package form

import (
	"errors"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// Remap is the exchange in which a player rebinds one action.
type Remap struct {
	Action engine.Action
	Pad    bool // rather than the keyboard
	Shared bool // the keyboard as two players share it
	Name   func(keymap.Input) string
	// OtherPad names the pad in use if it has bindings of its own, or gives "".
	// It is needed only with Pad.
	OtherPad func() string

	contested keymap.Input // refused once, since another action has it
}

// Inputs returns what the action is bound to now.
func (r *Remap) Inputs(settings store.Settings) []keymap.Input {
	return r.bindings(settings).Inputs(r.Action)
}

// Begin returns the prompt.
func (r *Remap) Begin() string {
	r.contested = ""
	label := keymap.ActionLabel(r.Action)
	if r.onOtherPad() {
		return text.Fill("Press and let go of the button, or the direction, for {$action}. Any key stops.", label)
	}
	if r.Pad {
		return text.Fill("Press the pad button for {$action}. Any key cancels.", label)
	}
	return text.Fill("Press the key for {$action}. Tab cancels.", label)
}

// Answer takes the player's input, or "" if they backed out. It returns the
// settings to keep, what to tell the player, and whether to listen again.
func (r *Remap) Answer(settings store.Settings, input keymap.Input) (_ store.Settings, message string, again bool) {
	bindings, label := r.bindings(settings), keymap.ActionLabel(r.Action)
	if input == "" || input == "Escape" && r.Action != engine.Pause {
		return settings, text.Fill("{$action} is unchanged.", label), false
	}
	holder, given := bindings.Action(input), bindings.Inputs(r.Action)
	rebind := bindings.Set
	if input == r.contested {
		rebind = bindings.Swap
	}
	rebound, err := rebind(r.Action, input)
	if refusal, ok := errors.AsType[*keymap.BindError](err); ok && refusal.Holder != engine.NoAction {
		r.contested = input
		message = "{$input} is already used for {$action}."
		if len(bindings.Inputs(holder)) == 1 {
			message = "{$input} is already used for {$action}, which would be left with nothing."
		}
		message = text.Fill(message, r.Name(input), keymap.ActionLabel(holder))
		return settings, text.Join(message, "Press it again to swap the two, or choose another."), true
	}
	if err != nil {
		return settings, err.Error(), true
	}
	const rebinding = "{$action} is now {$input}."
	message = text.Fill(rebinding, label, r.Name(input))
	if input == r.contested {
		message = text.Join(message,
			text.Fill(rebinding, keymap.ActionLabel(holder), r.Names(given[:min(1, len(given))])))
	}
	return r.with(settings, rebound), message, false
}

// Names words a list of inputs.
func (r *Remap) Names(inputs []keymap.Input) string {
	switch len(inputs) {
	case 0:
		return "not set"
	case 1:
		return r.Name(inputs[0])
	}
	return text.Fill("{$first} or {$second}", r.Name(inputs[0]), r.Names(inputs[1:]))
}

func (r *Remap) onOtherPad() bool { return r.Pad && r.OtherPad() != "" }

func (r *Remap) bindings(settings store.Settings) keymap.Bindings {
	if r.onOtherPad() {
		return settings.OtherPads.For(r.OtherPad())
	}
	return *r.usual(&settings)
}

func (r *Remap) with(settings store.Settings, bindings keymap.Bindings) store.Settings {
	if r.onOtherPad() {
		settings.OtherPads = settings.OtherPads.With(r.OtherPad(), bindings)
	} else {
		*r.usual(&settings) = bindings
	}
	return settings
}

func (r *Remap) usual(settings *store.Settings) *keymap.Bindings {
	switch {
	case r.Pad:
		return &settings.Pad
	case r.Shared:
		return &settings.SharedKeys
	default:
		return &settings.Keys
	}
}
