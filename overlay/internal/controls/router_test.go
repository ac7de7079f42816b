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
	r.Router = NewRouter(func(move Move) { r.moves = append(r.moves, move) })
	r.Bind(keymap.DefaultKeys(), keymap.DefaultPad())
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
		key   Key
		taken bool
		heard []string
	}{
		"a game key in play":         {engine.Playing, Key{Code: "Space", Focus: OnPlaySurface}, true, []string{"+slip"}},
		"a game key elsewhere":       {engine.Playing, Key{Code: "KeyJ", Focus: OnButton}, false, nil},
		"a game key outside play":    {engine.Paused, Key{Code: "Space", Focus: OnPlaySurface}, false, nil},
		"a repeat":                   {engine.Playing, Key{Code: "Space", Repeat: true, Focus: OnPlaySurface}, true, []string{"=slip"}},
		"a stray character":          {engine.Playing, Key{Code: "Slash", Types: true, Focus: OnPlaySurface}, true, nil},
		"its repeat":                 {engine.Countdown, Key{Code: "Quote", Types: true, Repeat: true, Focus: OnPlaySurface}, true, nil},
		"a character in a shortcut":  {engine.Playing, Key{Code: "KeyT", Types: true, Shortcut: true, Focus: OnPlaySurface}, false, nil},
		"a character on the numpad":  {engine.Playing, Key{Code: "Numpad5", Types: true, Focus: OnPlaySurface}, false, nil},
		"a character outside play":   {engine.Paused, Key{Code: "Slash", Types: true}, false, nil},
		"Enter on a clicked button":  {engine.Victory, Key{Code: "Enter", Focus: OnClicked}, true, []string{"+start"}},
		"a shortcut":                 {engine.Playing, Key{Code: "KeyL", Shortcut: true, Focus: OnPlaySurface}, false, nil},
		"an unbound key":             {engine.Playing, Key{Code: "F5", Focus: OnPlaySurface}, false, nil},
		"Tab in play":                {engine.Playing, Key{Code: "Tab", Focus: OnPlaySurface}, false, []string{"paused"}},
		"Tab in a menu":              {engine.Ready, Key{Code: "Tab"}, false, nil},
		"Enter on a heading":         {engine.Ready, Key{Code: "Enter"}, true, []string{"+start"}},
		"Enter on a radio button":    {engine.Ready, Key{Code: "Enter", Focus: FocusOn("input", "radio")}, true, []string{"+start"}},
		"Enter on a link":            {engine.Ready, Key{Code: "Enter", Focus: FocusOn("a", "")}, false, nil},
		"P on a button":              {engine.Paused, Key{Code: "KeyP", Focus: OnButton}, true, []string{"+pause"}},
		"a digit in a number field":  {engine.Paused, Key{Code: "Digit1", Focus: FocusOn("input", "number")}, false, nil},
		"Escape that shuts a dialog": {engine.Paused, Key{Code: "Escape", Focus: InDialog}, false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(c.state)
			if taken := r.KeyDown(c.key); taken != c.taken {
				t.Errorf("taken = %v", taken)
			}
			r.expect(t, c.heard...)
		})
	}
}

func TestEachPressGetsOneRelease(t *testing.T) {
	r := newRig(engine.Playing)
	r.KeyDown(Key{Code: "KeyA", Focus: OnPlaySurface})
	r.KeyDown(Key{Code: "KeyA", Focus: OnPlaySurface}) // the release went unheard
	swapped, _ := keymap.DefaultKeys().Swap(engine.Jab, "KeyA")
	r.Bind(swapped, keymap.DefaultPad())
	r.KeyUp("KeyA", 0)
	r.KeyUp("KeyA", 0)
	r.KeyDown(Key{Code: "KeyW", Focus: OnPlaySurface})
	r.KeyUp("MetaLeft", 0)
	r.expect(t, "+left", "-left", "+left", "-left", "+guard-high", "-guard-high")
}

func TestAKeyHeldPastTheEndOfPlayWorksNothing(t *testing.T) {
	r := newRig(engine.Playing)
	r.KeyDown(Key{Code: "Space", Focus: OnPlaySurface})
	r.now = engine.GameOver
	r.ReleaseAll()
	if !r.KeyDown(Key{Code: "Space", Repeat: true, Focus: OnButton}) || !r.KeyUp("Space", 0) {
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
	guard := Key{Code: "KeyW", Focus: OnPlaySurface}
	nothing := func(*rig) {}
	for name, c := range map[string]struct {
		before, paused func(*rig)
		want           []string
	}{
		"a key kept down":      {func(r *rig) { r.KeyDown(guard) }, nothing, []string{"=guard-high", "-guard-high"}},
		"a key put down":       {nothing, func(r *rig) { r.KeyDown(Key{Code: "KeyW"}) }, []string{"=guard-high", "-guard-high"}},
		"a key let go":         {func(r *rig) { r.KeyDown(guard) }, func(r *rig) { r.KeyUp("KeyW", 0) }, nil},
		"a key out of earshot": {func(r *rig) { r.KeyDown(guard) }, (*rig).Blur, nil},
		"a key typed in a box": {nothing, func(r *rig) { r.KeyDown(Key{Code: "KeyW", Focus: OnField}) }, nil},
		"a button kept down":   {func(r *rig) { r.Pad(dpadUp, 0) }, (*rig).Blur, []string{"=guard-high", "-guard-high"}},
		"a button let go":      {func(r *rig) { r.Pad(dpadUp, 0) }, func(r *rig) { r.Pad(0, 0) }, nil},
		"the button of a menu": {nothing, func(r *rig) { r.Pad(buttonA, 0) }, nil},
		"the second player's":  {func(r *rig) { r.Pad(dpadDown.ForSecond(), 0) }, nothing, []string{"=second-guard-low", "-second-guard-low"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(engine.Playing)
			c.before(r)
			r.enter(engine.Paused)
			c.paused(r)
			r.heard = nil
			r.enter(engine.Countdown)
			r.enter(engine.Playing)
			r.KeyUp("KeyW", 0)
			r.Pad(0, 0)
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
	r.KeyDown(Key{Code: "Enter", Repeat: true})
	r.KeyDown(Key{Code: "KeyP"})
	capture(true)
	r.Pad(buttonA, 0)
	capture(true)
	r.KeyDown(Key{Code: "Escape"})
	capture(false)
	if r.KeyDown(Key{Code: "Tab"}) {
		t.Error("a capture trapped Tab")
	}
	capture(false)
	r.Blur()
	capture(false)()
	r.KeyDown(Key{Code: "KeyZ"})

	if want := []keymap.Input{"KeyP", "Button0", "", "", ""}; !slices.Equal(got, want) || len(r.moves) > 0 {
		t.Errorf("captured %q, want %q; menu moves %v", got, want, r.moves)
	}
	r.expect(t)
}

func TestPadInPlay(t *testing.T) {
	const startButton = 1 << 9
	r := newRig(engine.Ready)
	r.Pad(startButton, 0)
	r.now = engine.Playing
	r.Pad(buttonA, 0)
	for _, x := range []float64{0.5, 0.6, 0.4, 0.3} {
		r.Pad(r.ReadStandard(Reading{Axes: []float64{x, 0.1}}, false), 0)
		r.heard = append(r.heard, ".")
	}
	r.Pad(startButton, 0)
	r.expect(t, "+start", "+slip", "-start", "-slip", ".", "+right", ".", ".", "-right", ".", "+pause")
}

func TestPadInMenus(t *testing.T) {
	r := newRig(engine.Playing)
	r.AlreadyDown(buttonB)
	r.Pad(buttonB, 0)
	r.now = engine.Victory
	r.Pad(buttonA, 100) // too soon after the fight
	for at := 1000.0; at <= 1560; at += 20 {
		r.Pad(dpadDown, at)
	}
	r.Drive(nil)
	r.Pad(buttonA, 2000)
	r.Pad(buttonA, 3000)
	if want := []Move{Next, Next, Next, Activate}; !slices.Equal(r.moves, want) {
		t.Errorf("moves %v, want %v", r.moves, want)
	}
	r.expect(t)
}
