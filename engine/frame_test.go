package engine_test

import (
	"math"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// noting is a Surface that notes the calls which mark the steps of a frame.
type noting struct {
	*headless.Recorder
	note func(string)
}

func (n noting) Clear(int, int)                                  { n.note("clear") }
func (n noting) SetTransform(_, _, _ float64)                    { n.note("transform") }
func (n noting) ClipRect(_, _, _, _ float64)                     { n.note("clip") }
func (n noting) Translate(_, _ float64)                          { n.note("translate") }
func (n noting) Text(string, float64, float64, engine.TextStyle) { n.note("callout") }
func (n noting) Stroke(engine.Color, float64)                    { n.note("particles") }
func (n noting) FillRect(_, _, _, _ float64, _ engine.Color)     { n.note("flash") }

func TestAFrameRunsItsStepsInOrder(t *testing.T) {
	var steps []string
	note := func(step string) { steps = append(steps, step) }
	r := newRig()
	r.Player = headless.Play(r.definition(), headless.Options{Platform: engine.Platform{
		Surface:      noting{Recorder: &headless.Recorder{}, note: note},
		RequestFrame: func() { note("request") },
		Repeat:       func() { note("global key") },
		StateChanged: func(state engine.State) { note(state.String()) },
		WriteHUD:     func(string, engine.Reading) { note("hud") },
	}})
	r.update = func(*engine.Input) {
		note("update")
		r.run.AddScore(1)
		r.run.Emit(engine.Event{Cue: cueQuake})
		r.run.Emit(engine.Event{Cue: cueBlaze})
		r.run.Emit(engine.Event{Cue: cueThud, At: engine.Point{X: 400, Y: 300}, Callout: "Pow"})
		r.run.Win("")
	}
	r.draw = func(*engine.Canvas) { note("game") }
	r.Stage.Resize(960, 600, 1) // with bars to keep clear
	r.Hit(engine.Repeat)
	steps = nil
	r.Step()

	equalList(t, "steps", slices.Compact(steps),
		"request", "global key", "update", "victory", "hud", "clear", "transform", "clip",
		"translate", "game", "translate", "callout", "particles", "flash")
}

func TestAFrameAdvancesByItsDeltaUpTo50ms(t *testing.T) {
	for gap, want := range map[float64]engine.Millis{0: 0, 16: 16, 50: 50, 52: 50, 5000: 50, -30: 0} {
		r := playing()
		r.frame(gap)
		equal(t, "game time", r.run.Now(), want)
		r.frame(10)
		equal(t, "game time a frame later, with nothing owed", r.run.Now(), want+10)
	}
}

func TestAnUnusableTimestampIsDiscarded(t *testing.T) {
	for _, timestamp := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64} {
		r := playing()
		r.Frame(timestamp)
		equal(t, "game time", r.run.Now(), 0)
		r.frame(16)
		equal(t, "game time a frame later", r.run.Now(), 16)
	}
}

func TestANegativeTimestampIsNoJump(t *testing.T) {
	r := playing()
	r.Frame(-9000)
	equal(t, "game time", r.run.Now(), 0)
	r.frame(16)
	equal(t, "game time a frame later", r.run.Now(), 50)
}

func TestTicksAre2msAndCarryTheRemainder(t *testing.T) {
	r := playing()
	var ticks []engine.Millis
	r.update = func(*engine.Input) { ticks = append(ticks, r.run.Now()) }
	r.frame(3)
	equalList(t, "after 3 ms", ticks, 2)
	r.frame(3)
	equalList(t, "after 6 ms", ticks, 2, 4, 6)
}

func TestTraumaFallsBy1Point9ASecond(t *testing.T) {
	r := playing()
	equal(t, "shaking at rest", r.shaking(), false)
	r.emit(engine.Event{Cue: cueQuake})
	r.emit(engine.Event{Cue: cueQuake}) // trauma stops at 1
	r.pass(526)                         // 1 / 1.9 is 526.3 ms
	equal(t, "shaking at 526 ms", r.shaking(), true)
	r.pass(1)
	equal(t, "shaking at 527 ms", r.shaking(), false)
}

func TestTheHostHearsOfTheFirstFrameOnceAfterItDrew(t *testing.T) {
	var steps []string
	r := newRig()
	r.draw = func(*engine.Canvas) {
		steps = append(steps, "draw")
		if len(steps) == 1 {
			panic("the first frame does not draw")
		}
	}
	r.open(headless.Options{Platform: engine.Platform{
		FirstFrame: func() { steps = append(steps, "first frame") },
		Fault:      func(any, bool) {},
	}})
	r.Step()
	r.Step()
	equalList(t, "steps", steps, "draw", "draw", "first frame", "draw")
}

// blank is a Surface that does nothing with the calls of a steady frame.
type blank struct{ engine.Surface }

func (blank) Clear(int, int)                                  {}
func (blank) SetTransform(_, _, _ float64)                    {}
func (blank) Save()                                           {}
func (blank) Restore()                                        {}
func (blank) Translate(_, _ float64)                          {}
func (blank) Scale(_, _ float64)                              {}
func (blank) ClipRect(_, _, _, _ float64)                     {}
func (blank) BeginPath()                                      {}
func (blank) MoveTo(_, _ float64)                             {}
func (blank) LineTo(_, _ float64)                             {}
func (blank) Stroke(engine.Color, float64)                    {}
func (blank) FillRect(_, _, _, _ float64, _ engine.Color)     {}
func (blank) FillShape(engine.Shape, engine.Color)            {}
func (blank) StrokeShape(engine.Shape, engine.Color, float64) {}
func (blank) Text(string, float64, float64, engine.TextStyle) {}
func (blank) Layer(engine.Layer, func(engine.Surface))        {}

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	r := newRig()
	r.update = func(in *engine.Input) {
		if in.Pressed(engine.Jab) {
			r.run.Emit(engine.Event{Cue: cueThud, At: engine.Point{X: 400, Y: 300}, Callout: "Pow"})
			r.run.Emit(engine.Event{Cue: cueQuake})
			r.run.Emit(engine.Event{Cue: cueBlaze, In: 200})
		}
	}
	r.report = func(hud *engine.HUD) { hud.Clock("clock", 61_000) }
	r.draw = func(c *engine.Canvas) {
		c.Backdrop("venue", func(*engine.Canvas) {})
		c.Text("Press {jab}", 0, 0, engine.TextStyle{})
	}
	r.Player = headless.Play(r.definition(), headless.Options{
		Assists:  engine.Assists{Captions: true},
		Platform: engine.Platform{Surface: blank{}},
	})
	// One long run, since AllocsPerRun rounds its average down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 200 {
			r.Hit(engine.Jab)
			r.Step()
		}
	})
	equal(t, "allocations in 200 frames", allocations, 0)
}
