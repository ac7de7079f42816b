package controls

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// rig is a Router and the Session that it drives, which logs what it hears.
type rig struct {
	*Router
	now   engine.State
	heard []string
	moves []Move
}

func newRig(state engine.State) *rig {
	r := &rig{now: state}
	r.Router = newRouter(func(move Move) { r.moves = append(r.moves, move) })
	r.bind(keymap.DefaultKeys(), keymap.DefaultPad())
	r.Drive(r)
	return r
}

func (r *rig) State() engine.State                   { return r.now }
func (r *rig) Press(action engine.Action, _ float64) { r.heard = append(r.heard, "+"+action.String()) }
func (r *rig) Release(action engine.Action, _ float64) {
	r.heard = append(r.heard, "-"+action.String())
}
func (r *rig) Hold(action engine.Action) { r.heard = append(r.heard, "="+action.String()) }
func (r *rig) Pause()                    { r.heard = append(r.heard, "paused") }

func (r *rig) expect(t *testing.T, want ...string) {
	t.Helper()
	if !slices.Equal(r.heard, want) {
		t.Errorf("the session heard %q, want %q", r.heard, want)
	}
}

func TestWhoGetsAKey(t *testing.T) {
	for name, c := range map[string]struct {
		state engine.State
		key   keyEvent
		taken bool
		heard []string
	}{
		"a game key in play":         {engine.Playing, keyEvent{code: "Space", focus: onPlaySurface}, true, []string{"+slip"}},
		"a game key elsewhere":       {engine.Playing, keyEvent{code: "KeyJ", focus: onButton}, false, nil},
		"a game key outside play":    {engine.Paused, keyEvent{code: "Space", focus: onPlaySurface}, false, nil},
		"a repeat":                   {engine.Playing, keyEvent{code: "Space", repeat: true, focus: onPlaySurface}, true, []string{"=slip"}},
		"a stray character":          {engine.Playing, keyEvent{code: "Slash", types: true, focus: onPlaySurface}, true, nil},
		"its repeat":                 {engine.Countdown, keyEvent{code: "Quote", types: true, repeat: true, focus: onPlaySurface}, true, nil},
		"a character in a shortcut":  {engine.Playing, keyEvent{code: "KeyT", types: true, shortcut: true, focus: onPlaySurface}, false, nil},
		"a character on the numpad":  {engine.Playing, keyEvent{code: "Numpad5", types: true, focus: onPlaySurface}, false, nil},
		"a character outside play":   {engine.Paused, keyEvent{code: "Slash", types: true}, false, nil},
		"Enter on a clicked button":  {engine.Victory, keyEvent{code: "Enter", focus: onClicked}, true, []string{"+start"}},
		"a shortcut":                 {engine.Playing, keyEvent{code: "KeyL", shortcut: true, focus: onPlaySurface}, false, nil},
		"an unbound key":             {engine.Playing, keyEvent{code: "F5", focus: onPlaySurface}, false, nil},
		"Tab in play":                {engine.Playing, keyEvent{code: "Tab", focus: onPlaySurface}, false, []string{"paused"}},
		"Tab in a menu":              {engine.Ready, keyEvent{code: "Tab"}, false, nil},
		"Enter on a heading":         {engine.Ready, keyEvent{code: "Enter"}, true, []string{"+start"}},
		"Enter on a radio button":    {engine.Ready, keyEvent{code: "Enter", focus: focusOn("input", "radio")}, true, []string{"+start"}},
		"Enter on a link":            {engine.Ready, keyEvent{code: "Enter", focus: focusOn("a", "")}, false, nil},
		"P on a button":              {engine.Paused, keyEvent{code: "KeyP", focus: onButton}, true, []string{"+pause"}},
		"a digit in a number field":  {engine.Paused, keyEvent{code: "Digit1", focus: focusOn("input", "number")}, false, nil},
		"Escape that shuts a dialog": {engine.Paused, keyEvent{code: "Escape", focus: inDialog}, false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(c.state)
			if taken := r.keyDown(c.key); taken != c.taken {
				t.Errorf("taken = %v", taken)
			}
			r.expect(t, c.heard...)
		})
	}
}

func TestEachPressGetsOneRelease(t *testing.T) {
	r := newRig(engine.Playing)
	r.keyDown(keyEvent{code: "KeyA", focus: onPlaySurface})
	r.keyDown(keyEvent{code: "KeyA", focus: onPlaySurface}) // the release went unheard
	swapped, _ := keymap.DefaultKeys().Swap(engine.Jab, "KeyA")
	r.bind(swapped, keymap.DefaultPad())
	r.keyUp("KeyA", 0)
	r.keyUp("KeyA", 0)
	r.keyDown(keyEvent{code: "KeyW", focus: onPlaySurface})
	r.keyUp("MetaLeft", 0)
	r.expect(t, "+left", "-left", "+left", "-left", "+guard-high", "-guard-high")
}

func TestAKeyHeldPastTheEndOfPlayWorksNothing(t *testing.T) {
	r := newRig(engine.Playing)
	r.keyDown(keyEvent{code: "Space", focus: onPlaySurface})
	r.now = engine.GameOver
	r.ReleaseAll()
	if !r.keyDown(keyEvent{code: "Space", repeat: true, focus: onButton}) || !r.keyUp("Space", 0) {
		t.Error("the page got the key")
	}
	r.expect(t, "+slip")
}

// enter changes the state as the page does.
func (r *rig) enter(state engine.State) {
	if r.now = state; state.Live() {
		r.HoldWhatIsDown()
	} else {
		r.ReleaseAll()
	}
}

func TestWhatIsDownWhenPlayResumesIsHeld(t *testing.T) {
	guard := keyEvent{code: "KeyW", focus: onPlaySurface}
	nothing := func(*rig) {}
	for name, c := range map[string]struct {
		before, paused func(*rig)
		want           []string
	}{
		"a key kept down":      {func(r *rig) { r.keyDown(guard) }, nothing, []string{"=guard-high", "-guard-high"}},
		"a key put down":       {nothing, func(r *rig) { r.keyDown(keyEvent{code: "KeyW"}) }, []string{"=guard-high", "-guard-high"}},
		"a key let go":         {func(r *rig) { r.keyDown(guard) }, func(r *rig) { r.keyUp("KeyW", 0) }, nil},
		"a key out of earshot": {func(r *rig) { r.keyDown(guard) }, (*rig).blur, nil},
		"a key typed in a box": {nothing, func(r *rig) { r.keyDown(keyEvent{code: "KeyW", focus: onField}) }, nil},
		"a button kept down":   {func(r *rig) { r.takePad(dpadUp, 0) }, (*rig).blur, []string{"=guard-high", "-guard-high"}},
		"a button let go":      {func(r *rig) { r.takePad(dpadUp, 0) }, func(r *rig) { r.takePad(0, 0) }, nil},
		"the button of a menu": {nothing, func(r *rig) { r.takePad(buttonA, 0) }, nil},
		"the second player's":  {func(r *rig) { r.takePad(dpadDown.forSecond(), 0) }, nothing, []string{"=second-guard-low", "-second-guard-low"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(engine.Playing)
			c.before(r)
			r.enter(engine.Paused)
			c.paused(r)
			r.heard = nil
			r.enter(engine.Countdown)
			r.enter(engine.Playing)
			r.keyUp("KeyW", 0)
			r.takePad(0, 0)
			r.expect(t, c.want...)
		})
	}
}

func TestCapture(t *testing.T) {
	r := newRig(engine.Ready)
	var got []keymap.Input
	capture := func(pad bool) func() { return r.Capture(pad, func(input keymap.Input) { got = append(got, input) }) }

	stale := capture(false)
	capture(false)
	stale()
	r.keyDown(keyEvent{code: "Enter", repeat: true})
	r.keyDown(keyEvent{code: "KeyP"})
	capture(true)
	r.takePad(buttonA, 0)
	capture(true)
	r.keyDown(keyEvent{code: "Escape"})
	capture(false)
	if r.keyDown(keyEvent{code: "Tab"}) {
		t.Error("a capture trapped Tab")
	}
	capture(false)
	r.blur()
	capture(false)()
	r.keyDown(keyEvent{code: "KeyZ"})

	if want := []keymap.Input{"KeyP", "Button0", "", "", ""}; !slices.Equal(got, want) || len(r.moves) > 0 {
		t.Errorf("captured %q, want %q; menu moves %v", got, want, r.moves)
	}
	r.expect(t)
}

func TestPadInPlay(t *testing.T) {
	const startButton = 1 << 9
	r := newRig(engine.Ready)
	r.takePad(startButton, 0)
	r.now = engine.Playing
	r.takePad(buttonA, 0)
	for _, x := range []float64{0.5, 0.6, 0.4, 0.3} {
		r.takePad(r.readStandard(padReading{axes: []float64{x, 0.1}}, false), 0)
		r.heard = append(r.heard, ".")
	}
	r.takePad(startButton, 0)
	r.expect(t, "+start", "+slip", "-start", "-slip", ".", "+right", ".", ".", "-right", ".", "+pause")
}

func TestPadInMenus(t *testing.T) {
	r := newRig(engine.Playing)
	r.alreadyDown(buttonB)
	r.takePad(buttonB, 0)
	r.now = engine.Victory
	r.takePad(buttonA, 100) // too soon after the fight
	for at := 1000.0; at <= 1560; at += 20 {
		r.takePad(dpadDown, at)
	}
	r.Drive(nil)
	r.takePad(buttonA, 2000)
	r.takePad(buttonA, 3000)
	if want := []Move{Next, Next, Next, Activate}; !slices.Equal(r.moves, want) {
		t.Errorf("moves %v, want %v", r.moves, want)
	}
	r.expect(t)
}
