package store

import (
	"maps"
	"strconv"
	"strings"
)

// OtherPads has the bindings of pads whose layout the browser does not know, by
// the name that it gives each. Change it only through [OtherPads.With].
type OtherPads map[string]Bindings

// For returns a pad's bindings. Until the player chooses, nothing is bound: a
// pedal at rest can read as a stick held over.
func (o OtherPads) For(name string) Bindings {
	if bindings, found := o[name]; found {
		return bindings
	}
	return UnboundPad()
}

// With returns a copy in which one pad has new bindings.
func (o OtherPads) With(name string, bindings Bindings) OtherPads {
	changed := OtherPads{}
	maps.Copy(changed, o)
	changed[name] = bindings
	return changed
}

// UnboundPad returns bindings that take each [Part] of a pad, and have none yet.
func UnboundPad() Bindings {
	bindings := DefaultPad()
	bindings.device = otherPad
	for action := range bindings.inputs {
		bindings.inputs[action] = nil
	}
	return bindings
}

func (o *OtherPads) stored() any {
	stored := object{}
	for name, bindings := range *o {
		stored[name] = bindings.stored()
	}
	return stored
}

func (o *OtherPads) load(value any) bool {
	stored, valid := value.(object)
	for name, entry := range stored {
		bindings := UnboundPad()
		valid = bindings.load(entry) && valid
		*o = o.With(name, bindings)
	}
	return valid
}

// Part is a button, or one way of moving an axis, on a pad of unknown layout.
type Part struct {
	Kind  PartKind
	Index int // in the pad's buttons, or in its axes
}

// PartKind says how a [Part] is read.
type PartKind int

// The kinds. A hat switch is a d-pad whose eight positions share one axis; its
// directions go clockwise.
const (
	RawButton PartKind = iota
	AxisPlus
	AxisMinus
	HatUp
	HatRight
	HatDown
	HatLeft
)

var partKinds = [...]struct{ stored, noun, direction string }{
	RawButton: {"RawButton", "Button", ""},
	AxisPlus:  {"AxisPlus", "Axis", " plus"},
	AxisMinus: {"AxisMinus", "Axis", " minus"},
	HatUp:     {"HatUp", "Hat", " up"},
	HatRight:  {"HatRight", "Hat", " right"},
	HatDown:   {"HatDown", "Hat", " down"},
	HatLeft:   {"HatLeft", "Hat", " left"},
}

// Input returns the name under which the Part is bound.
func (p Part) Input() Input { return Input(partKinds[p.Kind].stored + strconv.Itoa(p.Index)) }

// Part is the reverse of [Part.Input].
func (in Input) Part() (Part, bool) {
	for kind, names := range partKinds {
		index, err := strconv.ParseUint(strings.TrimPrefix(string(in), names.stored), 10, 16)
		if part := (Part{PartKind(kind), int(index)}); err == nil && part.Input() == in {
			return part, true
		}
	}
	return Part{}, false
}

// label counts from one, as the numbers printed on pads do.
func (p Part) label() string {
	names := partKinds[p.Kind]
	return names.noun + " " + strconv.Itoa(p.Index+1) + names.direction
}
