package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestTheHUDWritesOnlyWhatChanged(t *testing.T) {
	r := playing()
	health, left := 200, engine.Millis(61_000)
	r.report = func(hud *engine.HUD) {
		hud.Bar("health", health, 200)
		hud.Clock("clock", left)
	}
	r.pass(100)
	equalList(t, "at first", r.written, "health=100", "clock=1:01")

	r.written = nil
	health, left = 199, 60_001
	r.pass(100)
	equalList(t, "after changes too small to show", r.written)

	health = 1
	r.run.AddScore(30)
	r.pass(100)
	equalList(t, "after real changes", r.written, "health=1", "score=30")
	equal(t, "the bar", r.HUD["health"].Fill, 1)
}

func TestAFieldReportedTwiceAFrameIsWrittenOnce(t *testing.T) {
	r := playing()
	r.report = func(hud *engine.HUD) {
		hud.Text("rival", "a kit's default")
		hud.Text("rival", "Volt")
	}
	r.pass(100)
	equalList(t, "written", r.written, "rival=Volt")
}

func TestStatusKeysSpeakTheirGroupInAnyState(t *testing.T) {
	for _, r := range []*rig{ready(), playing(), rigIn(t, engine.Paused)} {
		r.report = func(hud *engine.HUD) {
			hud.Bar("health", 30, 60)
			hud.Count("round", 2, 3)
			hud.Clock("clock", 44_500)
		}
		r.run.AddCombo(12)
		r.Step()
		r.Hit(engine.StatusYou)
		r.Hit(engine.StatusThem)
		r.Hit(engine.StatusScore)
		r.Hit(engine.StatusClock)
		r.Step()
		equalList(t, "speech", r.said,
			"Health 50 percent.", "Nothing to report.", "Score 12. Combo 1.", "Round 2 of 3. Time 45 seconds.")
	}
}
