package store

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

func TestAnotherPadsBindingsAreStoredUnderItsName(t *testing.T) {
	s, storage := holding(SettingsKey, `{"version":1,"otherPads":{"wheel":{"left":["AxisMinus0"]}}}`)
	settings := load(t, s, Preferences{})
	bindings, err := settings.OtherPads.For("stick").Set(engine.Jab, "HatUp9")
	if err != nil {
		t.Fatal(err)
	}
	settings.OtherPads = settings.OtherPads.With("stick", bindings)
	saveSettings(t, s, settings)
	expectJSON(t, storage.values[SettingsKey], `{"version":1,"otherPads":{"stick":{"jab":["HatUp9"]},"wheel":{"left":["AxisMinus0"]}}}`)

	settings.OtherPads = settings.OtherPads.With("stick", keymap.UnboundPad())
	saveSettings(t, s, settings)
	expectJSON(t, storage.values[SettingsKey], `{"version":1,"otherPads":{"stick":{},"wheel":{"left":["AxisMinus0"]}}}`)
}

func TestAnotherPadTakesOnlyItsOwnParts(t *testing.T) {
	for _, input := range []keymap.Input{"Button2", "KeyJ", "3", "AxisPlus", "AxisPlus-1", "HatUp01"} {
		if _, err := keymap.UnboundPad().Set(engine.Jab, input); err == nil {
			t.Errorf("%s was bound", input)
		}
	}
	s, _ := holding(SettingsKey, `{"version":1,"otherPads":{"stick":{"jab":["KeyJ"],"hook":["RawButton20"]},"wheel":7}}`)
	stick := load(t, s, Preferences{}).OtherPads.For("stick")
	if jab, hook := stick.Inputs(engine.Jab), stick.Inputs(engine.Hook); len(jab) > 0 || !slices.Equal(hook, []keymap.Input{"RawButton20"}) {
		t.Errorf("of damaged bindings, the jab has %q and the hook %q", jab, hook)
	}
}
