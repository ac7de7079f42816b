package engine_test

import (
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

func TestAPressIsSeenOnceAtTheTickOfItsTimestamp(t *testing.T) {
	for _, test := range []struct {
		name    string
		presses []float64 // from the start of a 16 ms frame; each is released at once
		want    []engine.Millis
	}{
		{"down and up within a frame", []float64{6.5}, []engine.Millis{8}},
		{"on a tick's end", []float64{6}, []engine.Millis{6}},
		{"two in one frame", []float64{1, 11}, []engine.Millis{2, 12}},
		{"two in one tick", []float64{4.2, 4.4}, []engine.Millis{6, 8}},
		{"two in a frame's last tick", []float64{15, 15}, []engine.Millis{16, 18}},
		{"stamped before the frame", []float64{-500}, []engine.Millis{2}},
		{"stamped after the frame", []float64{500}, []engine.Millis{16}},
		{"with no usable stamp", []float64{math.NaN()}, []engine.Millis{2}},
	} {
		r := playing()
		seen := r.pressTimes(engine.Jab)
		for _, at := range test.presses {
			r.Press(engine.Jab, r.Now+at)
			r.Release(engine.Jab, r.Now+at)
		}
		r.frame(16)
		r.pass(1000)
		equalList(t, test.name, *seen, test.want...)
	}
}

func TestAFrameWithNoTickKeepsThePress(t *testing.T) {
	r := playing()
	seen := r.pressTimes(engine.Jab)
	r.Hit(engine.Jab)
	r.frame(1)
	equalList(t, "presses before a tick", *seen)
	r.frame(1)
	equalList(t, "presses after it", *seen, 2)
}

func TestAnActionIsHeldUntilItsLastKeyComesUp(t *testing.T) {
	r := playing()
	r.Press(engine.Left, r.Now)
	r.Press(engine.Left, r.Now)
	r.Release(engine.Left, r.Now)
	equal(t, "held by one key of two", r.holds(engine.Left), true)
	r.Release(engine.Left, r.Now)
	equal(t, "held by neither", r.holds(engine.Left), false)
}

func TestNoActionIsNeverHeld(t *testing.T) {
	equal(t, "held", playing().holds(engine.NoAction), false)
}

func TestPausingReleasesEverythingAndHearsNoGameKeys(t *testing.T) {
	r := playing()
	r.Press(engine.Left, r.Now)
	r.Step()
	r.Pause()
	seen := r.pressTimes(engine.Jab)
	r.Hit(engine.Jab)
	r.Resume()
	r.pass(50)
	equalList(t, "presses", *seen)
	equal(t, "still held", r.holds(engine.Left), false)
}

func TestAnActionHeldIntoPlayIsNeverPressed(t *testing.T) {
	r := playing()
	r.Pause()
	r.Hold(engine.Left) // too soon
	r.Resume()
	r.Hold(engine.Jab)
	seen := r.pressTimes(engine.Jab)
	r.pass(50)
	equalList(t, "presses", *seen)
	equal(t, "held", r.holds(engine.Jab), true)
	equal(t, "held from the pause", r.holds(engine.Left), false)
	r.Release(engine.Jab, r.Now)
	equal(t, "held after its release", r.holds(engine.Jab), false)
}

func TestAGuardThatStaysUpOutlastsAPauseButNotTheRun(t *testing.T) {
	r := playingWith(engine.Assists{StickyGuard: true})
	r.Hit(engine.GuardLow)
	r.Step()
	r.Pause()
	r.pass(50)
	r.Resume()
	r.pass(50)
	equal(t, "up after a pause", r.holds(engine.GuardLow), true)
	r.Pause()
	r.Quit()
	equal(t, "up in the next run", r.begin().holds(engine.GuardLow), false)
}

func TestAKeyPressedWhilePausedIsNotLeftHeld(t *testing.T) {
	r := playing()
	r.Pause()
	r.Hit(engine.StatusScore)
	r.Press(engine.Left, r.Now)
	r.Step()
	r.Release(engine.Left, r.Now)
	r.Resume()
	r.Step()
	equal(t, "held", r.holds(engine.Left), false)
}

func TestAFloodOfPressesLeavesNothingHeld(t *testing.T) {
	r := playing()
	r.Press(engine.Left, r.Now)
	for range 1000 {
		r.Hit(engine.Jab)
	}
	r.Release(engine.Left, r.Now)
	r.pass(3000)
	equal(t, "held", r.holds(engine.Left), false)
}

func TestATapPressesTheGamesTapAction(t *testing.T) {
	r := playing()
	seen := r.pressTimes(engine.Cross)
	r.Tap(100, 100, r.Now+3)
	r.Step()
	equalList(t, "presses", *seen, 4)
	equal(t, "still held", r.holds(engine.Cross), false)
}

type timedKey struct {
	at     float64
	action engine.Action
	down   bool
}

// sighting is what one tick saw.
type sighting struct {
	at            engine.Millis
	pressed, held [engine.Special + 1]bool
	chance, combo int
}

// replay feeds keys to a game as a browser would, each before the first frame
// that follows it, and returns the first four seconds of ticks.
func replay(keys []timedKey, gap func() float64) []sighting {
	var ticks []sighting
	r := newRig().open(headless.Options{Seed: 7})
	r.update = func(in *engine.Input) {
		tick := sighting{at: r.run.Now(), chance: r.run.Rand.Below(1000), combo: r.run.Combo()}
		for action := engine.Left; action <= engine.Special; action++ {
			tick.pressed[action], tick.held[action] = in.Pressed(action), in.Held(action)
		}
		if in.Pressed(engine.Jab) {
			r.run.AddCombo(1)
			r.run.Emit(engine.Event{Cue: cueThud, At: engine.Point{X: 400, Y: 300}})
		}
		ticks = append(ticks, tick)
	}
	for len(ticks) < 2000 && r.Now < 10_000 {
		r.Now += gap()
		for ; len(keys) > 0 && keys[0].at <= r.Now; keys = keys[1:] {
			if key := keys[0]; key.down {
				r.Press(key.action, key.at)
			} else {
				r.Release(key.action, key.at)
			}
		}
		r.Frame(r.Now)
	}
	return ticks[:2000]
}

func TestTheSameTicksSeeTheSameInputAtAnyRefreshRate(t *testing.T) {
	rand := engine.NewRand(1)
	keys := []timedKey{
		{at: 103.3, action: engine.Start, down: true},
		{at: 112, action: engine.Left, down: true}, // in the same frame, at 30 Hz
	}
	var down [engine.Special + 1]bool
	for at := 2000.0; at < 7000; at += rand.Float(0, 25) {
		action := engine.Action(rand.Between(int(engine.Right), int(engine.Special)))
		down[action] = !down[action]
		keys = append(keys, timedKey{at: at, action: action, down: down[action]})
	}

	want := replay(keys, func() float64 { return 1 })
	if last := want[len(want)-1]; last.combo == 0 || !last.held[engine.Left] {
		t.Fatalf("the keys did not reach the game: %+v", last)
	}
	for name, gap := range map[string]func() float64{
		"30 Hz":  func() float64 { return 1000.0 / 30 },
		"60 Hz":  func() float64 { return 1000.0 / 60 },
		"144 Hz": func() float64 { return 1000.0 / 144 },
		"240 Hz": func() float64 { return 1000.0 / 240 },
		"jitter": func() float64 { return rand.Float(0.1, 49) },
	} {
		for i, got := range replay(keys, gap) {
			if got != want[i] {
				t.Errorf("%s:\n got %+v\nwant %+v", name, got, want[i])
				break
			}
		}
	}
}
