package keymap

import "slices"

type object = map[string]any

// Stored returns the bindings as they are kept in the settings.
func (b *Bindings) Stored() any {
	stored := object{}
	for action, inputs := range b.inputs {
		list := make([]any, len(inputs))
		for i, input := range inputs {
			list[i] = string(input)
		}
		if len(list) > 0 {
			stored[action.String()] = list
		}
	}
	return stored
}

// Load takes each action's valid inputs. If the result would give one input
// two actions, nobody can tell which was meant, and b stays as it was.
func (b *Bindings) Load(value any) bool {
	stored, valid := value.(object)
	loaded := *b
	for _, action := range b.Actions() {
		entry, present := stored[action.String()]
		list, _ := entry.([]any)
		var inputs []Input
		for _, item := range list {
			name, _ := item.(string)
			if input := Input(name); b.allows(input) && !slices.Contains(inputs, input) {
				inputs = append(inputs, input)
			}
		}
		if len(inputs) > 0 {
			loaded = loaded.with(action, inputs)
		}
		valid = valid && (!present || len(inputs) > 0 && len(inputs) == len(list))
	}
	if loaded.collides() {
		return false
	}
	*b = loaded
	return valid
}

// Stored is [Bindings.Stored] for every pad.
func (o *OtherPads) Stored() any {
	stored := object{}
	for name, bindings := range *o {
		stored[name] = bindings.Stored()
	}
	return stored
}

// Load is [Bindings.Load] for every pad.
func (o *OtherPads) Load(value any) bool {
	stored, valid := value.(object)
	for name, entry := range stored {
		bindings := UnboundPad()
		valid = bindings.Load(entry) && valid
		*o = o.With(name, bindings)
	}
	return valid
}
