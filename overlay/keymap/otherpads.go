package keymap

import (
	"maps"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// OtherPads has the bindings of pads whose layout the browser does not know, by
// the name that it gives each. Change it only through [OtherPads.With].
type OtherPads map[string]Bindings

// UnnamedPad stands for the name of a pad that the browser gives none.
const UnnamedPad = "Unnamed pad"

// PadLabel returns a pad's name as a message.
func PadLabel(name string) string {
	if name == UnnamedPad {
		return name
	}
	return text.Verbatim(name)
}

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

var partKinds = [...]struct{ stored, label string }{
	RawButton: {"RawButton", "Button {$number}"},
	AxisPlus:  {"AxisPlus", "Axis {$number} plus"},
	AxisMinus: {"AxisMinus", "Axis {$number} minus"},
	HatUp:     {"HatUp", "Hat {$number} up"},
	HatRight:  {"HatRight", "Hat {$number} right"},
	HatDown:   {"HatDown", "Hat {$number} down"},
	HatLeft:   {"HatLeft", "Hat {$number} left"},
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
func (p Part) label() string { return text.Fill(partKinds[p.Kind].label, p.Index+1) }
