package controls

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// What a hat switch reads.
const (
	hatUp, hatUpRight, hatRight = -1.0, -5.0 / 7, -3.0 / 7
	hatDown, hatLeft, hatUpLeft = 1.0 / 7, 5.0 / 7, 1.0
	hatRest                     = 9.0 / 7
)

// captured plays readings 50 ms apart, and returns each part that was captured.
func captured(readings []padReading) (parts []keymap.Input) {
	r, pad := newRig(engine.Ready), &otherPad{}
	for i, reading := range readings {
		if !r.capturing() {
			r.Capture(true, func(part keymap.Input) { parts = append(parts, part) })
		}
		if _, used := r.readOther(pad, reading, float64(50*i)); used != "" {
			r.offer(used)
		}
	}
	return parts
}

func TestAnAxisIsKnownByWhereItComesToRest(t *testing.T) {
	for name, c := range map[string]struct {
		values []float64 // the last is kept up
		want   []keymap.Input
	}{
		"a stick pushed one way":        {[]float64{0, 0.7, 1, 0.02}, []keymap.Input{"AxisPlus1"}},
		"a stick held the other way":    {[]float64{0, -1, -1, -1, -1, 0}, []keymap.Input{"AxisMinus1"}},
		"a stick that drifts":           {[]float64{0, 0.2, -0.3, 0.1}, nil},
		"a stick held over at first":    {[]float64{-1, 0, 0, 0, -1, 0}, []keymap.Input{"AxisMinus1"}},
		"a trigger at rest":             {[]float64{-1}, nil},
		"a trigger":                     {[]float64{-1, 0, 1, 1, 1, 1, 0, -1}, []keymap.Input{"AxisPlus1"}},
		"a trigger that first reads 0":  {[]float64{0, -0.9, -0.3, 0, 0.3, 1, 0, -1}, []keymap.Input{"AxisPlus1"}},
		"a trigger that is only nudged": {[]float64{0, -0.9, -1}, nil},
		"a pedal that rests at 1":       {[]float64{1, 0, -1, 0, 1}, []keymap.Input{"AxisMinus1"}},
		"a hat at rest":                 {[]float64{0, 23.0 / 7}, nil},
		"a hat that first reads 0":      {[]float64{0, hatUp, hatUp, hatUp, hatUp, hatRest}, []keymap.Input{"HatUp1"}},
		"the same, held down":           {[]float64{0, hatDown, hatDown, hatDown, hatDown, hatRest}, []keymap.Input{"HatDown1"}},
		"a hat, twice":                  {[]float64{hatRest, hatLeft, hatRest, hatRest, hatRight, hatUpRight, hatRest}, []keymap.Input{"HatLeft1", "HatRight1"}},
	} {
		var readings []padReading
		for i := range len(c.values) + 4 {
			readings = append(readings, padReading{axes: []float64{-1, c.values[min(i, len(c.values)-1)]}})
		}
		if got := captured(readings); !slices.Equal(got, c.want) {
			t.Errorf("%s: captured %q, want %q", name, got, c.want)
		}
	}
}

func TestTheButtonThatBeganACaptureIsNotCaptured(t *testing.T) {
	got := captured([]padReading{
		{buttons: []bool{true, false}}, {buttons: []bool{false, false}}, {buttons: []bool{false, true}}, {buttons: []bool{false, false}},
	})
	if !slices.Equal(got, []keymap.Input{"RawButton1"}) {
		t.Errorf("captured %q", got)
	}
}

func TestTheTriggerThatBeganACaptureIsCapturedAtItsNextPull(t *testing.T) {
	r, pad := newRig(engine.Ready), &otherPad{}
	var got []keymap.Input
	for i, value := range []float64{-1, 1, 1, -1, -1, -1, 1, -1, -1, -1} {
		if _, used := r.readOther(pad, padReading{axes: []float64{value}}, float64(50*i)); used != "" {
			got = append(got, used)
		}
		if i == 1 {
			r.Capture(true, func(keymap.Input) {})
		}
	}
	if !slices.Equal(got, []keymap.Input{"AxisPlus0"}) {
		t.Errorf("the capture was offered %q", got)
	}
}

func TestBoundPartsPressTheStandardButtons(t *testing.T) {
	settings, bindings := store.DefaultSettings(store.Preferences{}), keymap.UnboundPad()
	for action, input := range map[engine.Action]keymap.Input{
		engine.GuardHigh: "HatUp0", engine.Left: "HatLeft0", engine.Right: "AxisMinus2",
		engine.Slip: "AxisPlus1", engine.Hook: "RawButton0", engine.Jab: "RawButton40", engine.Cross: "AxisPlus40",
	} {
		bindings, _ = bindings.Set(action, input)
	}
	settings.OtherPads = settings.OtherPads.With("stick", bindings)
	r, pad, stranger := newRig(engine.Playing), &otherPad{name: "stick"}, &otherPad{name: "pedals"}
	pad.bind(settings)
	stranger.bind(settings)

	for _, c := range []struct {
		button bool
		axes   []float64
		want   buttonSet
	}{
		{false, []float64{0, 0, 0}, 0},
		{false, []float64{hatRest, -1, 0}, 0},
		{true, []float64{hatUp, -1, 0}, dpadUp | buttonB},
		{false, []float64{hatUpLeft, 1, 0}, dpadUp | dpadLeft | buttonA},
		{false, []float64{hatUpRight, -1, -0.6}, dpadUp | dpadRight},
		{false, []float64{hatDown, -1, -0.4}, dpadRight},
		{false, []float64{hatLeft, -1, -0.3}, dpadLeft},
	} {
		reading := padReading{buttons: []bool{c.button}, axes: c.axes}
		if got, _ := r.readOther(pad, reading, 0); got != c.want {
			t.Errorf("%v pressed %b, want %b", reading, got, c.want)
		}
		if got, _ := r.readOther(stranger, reading, 0); got != 0 {
			t.Errorf("%v pressed %b on a pad with no bindings", reading, got)
		}
	}
}
