package engine_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// faulty returns a rig in play that notes faults, and a count of the frames
// that it has asked for.
func faulty() (r *rig, requests *int) {
	r, requests = newRig(), new(int)
	r.open(headless.Options{Platform: engine.Platform{
		RequestFrame: func() { *requests++ },
		Fault:        func(_ any, fatal bool) { r.faults = append(r.faults, fatal) },
	}}).begin()
	*requests = 0
	return r, requests
}

func TestAPanicInUpdateCostsNeitherTimeNorARepeatedPress(t *testing.T) {
	r, requests := faulty()
	r.update = func(in *engine.Input) {
		if in.Pressed(engine.Jab) {
			panic("a bad punch")
		}
	}
	r.Hit(engine.Jab)
	r.pass(100)
	equalList(t, "faults", r.faults, false)
	equal(t, "frames requested", *requests, 10)
	equal(t, "game time", r.run.Now(), 100)
}

func TestAPanicInDrawLeavesNoSaveOpen(t *testing.T) {
	r, _ := faulty()
	r.draw = func(c *engine.Canvas) {
		c.Save()
		c.Save()
		panic("a bad picture")
	}
	r.Step()
	equalList(t, "faults", r.faults, false)
	equal(t, "saves", r.Picture.Count("Save"), 3)
	equal(t, "restores", r.Picture.Count("Restore"), 3)
	equal(t, "state", r.State(), engine.Playing)
}

func TestRareFaultsAreNeverFatal(t *testing.T) {
	r, _ := faulty()
	for range 30 {
		r.emit(engine.Event{Cue: "undeclared"})
		r.pass(5000)
	}
	equalList(t, "faults", r.faults, make([]bool, 30)...)
}

func TestARecurringFaultIsFatalAndTheRunIsReportedOnce(t *testing.T) {
	for name, spoil := range map[string]func(*rig){
		"Update": func(r *rig) { r.update = func(*engine.Input) { panic("again") } },
		"Report": func(r *rig) { r.report = func(hud *engine.HUD) { hud.Number("undeclared", 1) } },
		"Draw":   func(r *rig) { r.draw = func(*engine.Canvas) { panic("again") } },
	} {
		t.Run(name, func(t *testing.T) {
			r, requests := faulty()
			r.run.AddScore(70)
			spoil(r)
			r.pass(1000)
			if fatal := slices.Index(r.faults, true); fatal < 1 || fatal != len(r.faults)-1 {
				t.Errorf("only the last of several faults should be fatal: %v", r.faults)
			}

			*requests, r.states = 0, nil
			r.Resume()
			r.Start()
			r.Quit()
			r.pass(100)
			equal(t, "frames requested afterwards", *requests, 0)
			equalList(t, "states afterwards", r.states)
			if want := []engine.Result{{Score: 70}}; !reflect.DeepEqual(r.results, want) {
				t.Errorf("results are %+v, want %+v", r.results, want)
			}
		})
	}
}
