package form

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

func defaults() store.Settings { return store.DefaultSettings(store.Preferences{}) }

func TestPlayByEarIsOneSwitchThatErasesNoOther(t *testing.T) {
	for _, chosen := range [][]string{{}, {"waiting"}, {"tapToStep"}, {"guideCues", "stickyGuard"}, {"tapToStep", "stickyGuard", "waiting"}} {
		before := With(defaults(), "speed", "50")
		for _, name := range chosen {
			before = With(before, name, "true")
		}
		before.Own = store.OwnChoices{} // as in settings that do not have it
		on := With(before, PlayByEar, "true")
		if !on.GuideCues || !on.TapToStep || !on.StickyGuard || on.Speed != 50 || on.Waiting != before.Waiting || Value(on, PlayByEar) != "true" {
			t.Errorf("switched on after %v: %+v", chosen, on.Assists)
		}
		if Value(With(on, "tapToStep", "false"), PlayByEar) != "false" {
			t.Error("the switch stayed on without one of its parts")
		}
		if off := With(on, PlayByEar, "false"); off.Assists != before.Assists {
			t.Errorf("switched off after %v: %+v", chosen, off.Assists)
		}
	}
}

func TestPlayByEarTurnsOffWhenEveryPartWasChosenSingly(t *testing.T) {
	all := With(With(With(defaults(), "guideCues", "true"), "tapToStep", "true"), "stickyGuard", "true")
	if off := With(all, PlayByEar, "false"); off.GuideCues || !off.TapToStep || !off.StickyGuard {
		t.Errorf("switched off: %+v", off.Assists)
	}
}

func TestShakeAndFlashSwitchesReadTheRightWayRound(t *testing.T) {
	calm := With(With(defaults(), "shake", "false"), "flash", "false")
	if !calm.NoShake || !calm.NoFlash || Value(defaults(), "shake") != "true" {
		t.Errorf("got %+v", calm.Assists)
	}
}

func TestRemap(t *testing.T) {
	for name, test := range map[string]struct {
		inputs     []keymap.Input
		jab, cross keymap.Input
		says       string
		again      bool
	}{
		"a free key":     {[]keymap.Input{"KeyF"}, "KeyF", "KeyK", "Jab is now F.", false},
		"a collision":    {[]keymap.Input{"KeyK"}, "KeyJ", "KeyK", "K is already used for Cross, which would be left with nothing", true},
		"a swap":         {[]keymap.Input{"KeyK", "KeyK"}, "KeyK", "KeyJ", "Jab is now K. Cross is now J.", false},
		"a reserved key": {[]keymap.Input{"ShiftLeft"}, "KeyJ", "KeyK", "Choose another", true},
		"backing out":    {[]keymap.Input{"KeyK", ""}, "KeyJ", "KeyK", "Jab is unchanged.", false},
		"Escape":         {[]keymap.Input{"Escape"}, "KeyJ", "KeyK", "Jab is unchanged.", false},
	} {
		remap := Remap{Action: engine.Jab, Name: label}
		settings, message, again := defaults(), remap.Begin(), true
		for _, input := range test.inputs {
			settings, message, again = remap.Answer(settings, input)
		}
		jab, cross := settings.Keys.Inputs(engine.Jab)[0], settings.Keys.Inputs(engine.Cross)[0]
		if jab != test.jab || cross != test.cross || again != test.again || !strings.Contains(english(message), test.says) {
			t.Errorf("%s: jab %s, cross %s, again %v, message %q", name, jab, cross, again, message)
		}
	}
}

func TestAPartMovedToAnUnsetActionLeavesItsHolderUnset(t *testing.T) {
	settings, message := defaults(), ""
	for _, action := range []engine.Action{engine.Jab, engine.Cross} {
		remap := Remap{Action: action, Pad: true, OtherPad: func() string { return "stick" }, Name: label}
		for again := true; again; {
			settings, message, again = remap.Answer(settings, "RawButton0")
		}
	}
	action := settings.OtherPads.For("stick").Action("RawButton0")
	if action != engine.Cross || english(message) != "Cross is now Button 1. Jab is now not set." {
		t.Errorf("the button is for %v, and the message is %q", action, message)
	}
}

func TestCalibration(t *testing.T) {
	const before = 70
	for name, test := range map[string]struct {
		lags []float64
		want engine.Millis
	}{
		"steady, with one slip": {[]float64{190, 210, 203, 600, 185, 215, 198}, 200},
		"slightly early":        {[]float64{-20, -30, -10, -25, -15, -20}, 0},
		"too few":               {[]float64{200, 200, 200}, before},
		"uneven":                {[]float64{0, 400, 50, 350, 100, 500}, before},
	} {
		var run Calibration
		for i := 0; run.Click(float64(i * ClickGap)); i++ {
			if i < len(test.lags) {
				run.Tap(float64(i*ClickGap) + test.lags[i])
			}
		}
		settings := defaults()
		settings.AudioDelay = before
		if settings, message := run.Apply(settings); settings.AudioDelay != test.want {
			t.Errorf("%s: delay %d, want %d (%s)", name, settings.AudioDelay, test.want, message)
		}
	}
}

func label(input keymap.Input) string { return input.Label("") }

// english returns a message as a player reads it.
func english(message string) string { return new(text.Door).Say(message) }
