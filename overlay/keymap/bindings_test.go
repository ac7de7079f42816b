package keymap

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

func TestRemapping(t *testing.T) {
	keys := DefaultKeys()
	expect := func(remap func(engine.Action, Input) (Bindings, error), input Input, want ...Input) Bindings {
		t.Helper()
		got, err := remap(engine.Slip, input)
		if err != nil || !slices.Equal(got.Inputs(engine.Slip), want) || got.collides() {
			t.Errorf("with %s: %v, error %v; want %v", input, got.Inputs(engine.Slip), err, want)
		}
		return got
	}
	expect(keys.Set, "KeyF", "KeyF", "KeyH")
	expect(keys.Set, "KeyH", "KeyH")
	expect(keys.Add, "KeyF", "Space", "KeyH", "KeyF")
	expect(keys.Add, "KeyH", "Space", "KeyH")
	if swapped := expect(keys.Swap, "KeyJ", "KeyJ", "KeyH"); swapped.Action("Space") != engine.Jab {
		t.Errorf("after a swap, Space is %v", swapped.Action("Space"))
	}
	if !reflect.DeepEqual(keys, DefaultKeys()) {
		t.Error("remapping changed the original")
	}
}

func TestRefusedRemapping(t *testing.T) {
	keys, pad := DefaultKeys(), DefaultPad()
	expect := func(remap func(engine.Action, Input) (Bindings, error), input Input, holder engine.Action, words string) {
		t.Helper()
		got, err := remap(engine.Jab, input)
		refusal, refused := errors.AsType[*BindError](err)
		if !refused || refusal.Holder != holder || !strings.Contains(english(err.Error()), words) {
			t.Errorf("%s: error %v, want one with %q", input, err, words)
		}
		if !reflect.DeepEqual(got, keys) && !reflect.DeepEqual(got, pad) {
			t.Errorf("%s: a refusal changed the bindings", input)
		}
	}
	expect(keys.Set, "KeyK", engine.Cross, "key is already used for Cross")
	expect(pad.Add, "Button0", engine.Slip, "button is already used for Slip")
	expect(pad.Set, "Button16", engine.NoAction, "Choose another")
	expect(pad.Set, "KeyF", engine.NoAction, "Choose another")
	for _, forbidden := range []Input{
		"Tab", "ControlLeft", "AltRight", "ShiftLeft", "MetaLeft", "Insert", "CapsLock", "Numpad4", "NumpadEnter", "F5", "Button1", "",
	} {
		expect(keys.Swap, forbidden, engine.NoAction, "screen readers")
	}
}

func TestLabels(t *testing.T) {
	for _, c := range []struct {
		input         Input
		printed, want string
	}{
		{"KeyA", "", "A"},
		{"KeyA", "q", "Q"},
		{"KeyW", ",", "Comma"},
		{"Semicolon", "m", "M"},
		{"Digit1", "&", "1"},
		{"Space", " ", "Space"},
		{"ArrowUp", "", "Up arrow"},
		{"Button9", "", "Start"},
		{"RawButton0", "", "Button 1"},
		{"AxisMinus2", "", "Axis 3 minus"},
	} {
		if got := english(c.input.Label(c.printed)); got != c.want {
			t.Errorf("%s printed %q is labelled %q, want %q", c.input, c.printed, got, c.want)
		}
	}
	for _, action := range engine.Actions() {
		if ActionLabel(action) == "" {
			t.Errorf("%v has no label", action)
		}
	}
}

// english returns a message as a player reads it.
func english(message string) string { return new(text.Door).Say(message) }
