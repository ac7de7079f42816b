// Package keymap says which keys and pad buttons ask for which action, and
// what each is called. A name is a message, for a text.Door.
package keymap

import (
	"maps"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Bindings say which inputs of one device, keyboard or pad, ask for which
// action. No input has two actions, and every action has an input, except in
// [OtherPads]. They never change: each method that remaps returns new ones,
// or with an error, a [*BindError], the old ones.
type Bindings struct {
	device device
	inputs map[engine.Action][]Input
}

type device int

const (
	keyboard device = iota
	standardPad
	otherPad
)

// BindError is a remapping that was refused. Its text is a message for the player.
type BindError struct {
	// Holder is the action that has the input already, if that was the reason.
	// [Bindings.Swap] would then succeed.
	Holder  engine.Action
	message string
}

func (e *BindError) Error() string { return e.message }

// DefaultKeys returns the keyboard's bindings before any remapping.
func DefaultKeys() Bindings {
	return Bindings{inputs: map[engine.Action][]Input{
		engine.Left:        {"KeyA", "ArrowLeft"},
		engine.Right:       {"KeyD", "ArrowRight"},
		engine.GuardHigh:   {"KeyW", "ArrowUp"},
		engine.GuardLow:    {"KeyS", "ArrowDown"},
		engine.Slip:        {"Space", "KeyH"},
		engine.Jab:         {"KeyJ"},
		engine.Cross:       {"KeyK"},
		engine.Hook:        {"KeyL"},
		engine.Uppercut:    {"KeyI"},
		engine.Special:     {"KeyU"},
		engine.Start:       {"Enter"},
		engine.Pause:       {"KeyP", "Escape"},
		engine.StatusYou:   {"Digit1"},
		engine.StatusThem:  {"Digit2"},
		engine.StatusScore: {"Digit3"},
		engine.StatusClock: {"Digit4"},
		engine.Repeat:      {"KeyR"},
	}}
}

// DefaultSharedKeys returns the bindings for two players at one keyboard, before
// any remapping. Each gets half of it.
func DefaultSharedKeys() Bindings {
	keys := DefaultKeys()
	for action, pair := range map[engine.Action][2]Input{
		engine.Left:      {"KeyA", "ArrowLeft"},
		engine.Right:     {"KeyD", "ArrowRight"},
		engine.GuardHigh: {"KeyW", "ArrowUp"},
		engine.GuardLow:  {"KeyS", "ArrowDown"},
		engine.Slip:      {"Space", "KeyO"},
		engine.Jab:       {"KeyC", "KeyJ"},
		engine.Cross:     {"KeyV", "KeyK"},
		engine.Hook:      {"KeyB", "KeyL"},
		engine.Uppercut:  {"KeyG", "KeyI"},
		engine.Special:   {"KeyF", "KeyU"},
	} {
		keys.inputs[action], keys.inputs[action.Second()] = []Input{pair[0]}, []Input{pair[1]}
	}
	return keys
}

// DefaultPad returns a pad's bindings before any remapping. Start has no
// button of its own: where there is nothing to pause, Pause's button starts.
func DefaultPad() Bindings {
	return Bindings{device: standardPad, inputs: map[engine.Action][]Input{
		engine.Left:        {"Button14"},
		engine.Right:       {"Button15"},
		engine.GuardHigh:   {"Button12"},
		engine.GuardLow:    {"Button13"},
		engine.Slip:        {"Button0"},
		engine.Jab:         {"Button2"},
		engine.Cross:       {"Button3"},
		engine.Hook:        {"Button1"},
		engine.Uppercut:    {"Button5"},
		engine.Special:     {"Button7"},
		engine.Pause:       {"Button9"},
		engine.StatusYou:   {"Button4"},
		engine.StatusThem:  {"Button6"},
		engine.StatusScore: {"Button10"},
		engine.StatusClock: {"Button11"},
		engine.Repeat:      {"Button8"},
	}}
}

// Actions returns the actions that this device binds, in the engine's order.
func (b Bindings) Actions() []engine.Action { return slices.Sorted(maps.Keys(b.inputs)) }

// Inputs returns what is bound to an action. Hints show the first.
func (b Bindings) Inputs(action engine.Action) []Input { return slices.Clone(b.inputs[action]) }

// Action returns what an input asks for, or NoAction.
func (b Bindings) Action(input Input) engine.Action {
	for action, inputs := range b.inputs {
		if slices.Contains(inputs, input) {
			return action
		}
	}
	return engine.NoAction
}

// Set puts input in the place of an action's first input.
func (b Bindings) Set(action engine.Action, input Input) (Bindings, error) {
	if err := b.check(action, input); err != nil {
		return b, err
	}
	current := b.inputs[action]
	others := without(current[min(1, len(current)):], input)
	return b.with(action, slices.Insert(others, 0, input)), nil
}

// Add gives an action one more input.
func (b Bindings) Add(action engine.Action, input Input) (Bindings, error) {
	if err := b.check(action, input); err != nil || b.Action(input) == action {
		return b, err
	}
	return b.with(action, append(b.Inputs(action), input)), nil
}

// Swap is Set, except that an action which holds input gets the replaced one,
// if there is one, in exchange.
func (b Bindings) Swap(action engine.Action, input Input) (Bindings, error) {
	holder := b.Action(input)
	if holder == engine.NoAction || holder == action || !b.binds(action) {
		return b.Set(action, input)
	}
	mine, theirs := b.Inputs(action), b.Inputs(holder)
	if len(mine) == 0 {
		return b.with(holder, without(theirs, input)).Set(action, input)
	}
	theirs[slices.Index(theirs, input)], mine[0] = mine[0], input
	return b.with(action, mine).with(holder, theirs), nil
}

func (b Bindings) check(action engine.Action, input Input) error {
	holder := b.Action(input)
	switch {
	case !b.binds(action):
		return &BindError{message: text.Fill(b.worded(
			"{$action} has no key of its own.", "{$action} has no button of its own.",
		), ActionLabel(action))}
	case !b.allows(input):
		return &BindError{message: b.worded(
			"That key is needed by the browser, the system or screen readers. Choose another.",
			"That button is needed by the browser, the system or screen readers. Choose another.",
		)}
	case holder != engine.NoAction && holder != action:
		return &BindError{Holder: holder, message: text.Fill(b.worded(
			"That key is already used for {$action}.", "That button is already used for {$action}.",
		), ActionLabel(holder))}
	}
	return nil
}

func (b Bindings) binds(action engine.Action) bool {
	_, listed := b.inputs[action]
	return listed
}

func (b Bindings) allows(input Input) bool {
	switch b.device {
	case standardPad:
		return input.buttonIndex() >= 0
	case otherPad:
		_, isPart := input.Part()
		return isPart
	}
	return input.isBindableKey()
}

func (b Bindings) worded(forKey, forButton string) string {
	if b.device != keyboard {
		return forButton
	}
	return forKey
}

func (b Bindings) collides() bool {
	all := slices.Concat(slices.Collect(maps.Values(b.inputs))...)
	slices.Sort(all)
	return len(slices.Compact(all)) < len(all)
}

func (b Bindings) with(action engine.Action, inputs []Input) Bindings {
	b.inputs = maps.Clone(b.inputs)
	b.inputs[action] = inputs
	return b
}

func without(inputs []Input, unwanted Input) []Input {
	return slices.DeleteFunc(slices.Clone(inputs), func(input Input) bool { return input == unwanted })
}
