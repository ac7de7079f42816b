package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestSpeedSlowsTheGameToNoLessThanAQuarter(t *testing.T) {
	for speed, want := range map[engine.Percent]engine.Millis{0: 800, 100: 800, 300: 800, 50: 400, 25: 200, 5: 200} {
		r := playingWith(engine.Assists{Speed: speed})
		r.pass(800)
		equal(t, "game time", r.run.Now(), want)
		equal(t, "assisted", r.Result().Assisted, want < 800)
	}
}

func TestARunStaysAssistedOnceItWas(t *testing.T) {
	r := playing()
	r.SetAssists(engine.Assists{Waiting: true})
	r.Step()
	r.SetAssists(engine.Assists{})
	r.Step()
	equal(t, "assisted", r.Result().Assisted, true)
}

func TestPlayingByEarCountsForTheMainRecords(t *testing.T) {
	r := playingWith(engine.Assists{}.PlayByEar())
	r.Step()
	equal(t, "assisted", r.Result().Assisted, false)
}

func TestWaitingModeHoldsUntilAPressThatTheGameThenSees(t *testing.T) {
	r := playingWith(engine.Assists{Waiting: true})
	seen := r.pressTimes(engine.Slip)
	r.run.AwaitAnswer()
	r.pass(5000)
	equal(t, "game time while waiting", r.run.Now(), 0)
	equal(t, "sounds that say so", len(r.played), 1)
	r.Hit(engine.Slip)
	r.pass(100)
	equalList(t, "presses", *seen, 2)
	equal(t, "game time afterwards", r.run.Now(), 100)
}

func TestNothingWaitsOutsideWaitingMode(t *testing.T) {
	r := playingWith(engine.Assists{Waiting: true})
	r.run.AwaitAnswer()
	r.SetAssists(engine.Assists{})
	r.pass(100)
	r.run.AwaitAnswer()
	r.pass(100)
	equal(t, "game time", r.run.Now(), 200)
}

func TestTapToStepWalksOnAndThenStops(t *testing.T) {
	for _, on := range []bool{true, false} {
		r := playingWith(engine.Assists{TapToStep: on})
		r.Hit(engine.Left)
		r.pass(100)
		equal(t, "walking soon after a tap", r.holds(engine.Left), on)
		r.Hit(engine.Right)
		equal(t, "walking left after a tap on right", r.holds(engine.Left), false)
		r.pass(1000)
		equal(t, "walking long after", r.holds(engine.Right), false)
	}
}

func TestAStickyGuardStaysUpUntilAnotherAction(t *testing.T) {
	for _, on := range []bool{true, false} {
		r := playingWith(engine.Assists{StickyGuard: on})
		r.Hit(engine.GuardHigh)
		r.pass(5000)
		equal(t, "high guard long after a tap", r.holds(engine.GuardHigh), on)
		r.Hit(engine.GuardLow)
		equal(t, "high guard after a tap on low", r.holds(engine.GuardHigh), false)
		equal(t, "low guard", r.holds(engine.GuardLow), on)
		r.Hit(engine.Jab)
		equal(t, "low guard after a jab", r.holds(engine.GuardLow), false)
	}
}

func TestAudioDelayIsGivenInGameTime(t *testing.T) {
	equal(t, "at full speed", playingWith(engine.Assists{AudioDelay: 120}).run.Allow(0), 120)
	equal(t, "at half speed", playingWith(engine.Assists{AudioDelay: 120, Speed: 50}).run.Allow(0), 60)
}

func TestGuideCuesAreSoundedOnlyWhenAskedFor(t *testing.T) {
	for on, want := range map[bool]int{true: 1, false: 0} {
		r := playingWith(engine.Assists{GuideCues: on})
		r.emit(engine.Event{Cue: cuePulse, At: engine.Point{X: 400, Y: 300}})
		equal(t, "sounds", len(r.played), want)
		equal(t, "signs", r.Picture.Count("FillShape"), 0)
	}
}

func TestCaptionsGiveEveryCueButMusicWordsAndASign(t *testing.T) {
	emitAll := func(r *rig) {
		r.pass(1000) // the countdown's signs fade
		r.emit(engine.Event{Cue: cueThud})
		r.emit(engine.Event{Cue: cueThud, Caption: "Big thud"})
		r.emit(engine.Event{Cue: cuePulse})
		r.emit(engine.Event{Cue: cueTune})
	}
	r := playingWith(engine.Assists{Captions: true})
	emitAll(r)
	equalList(t, "captions", r.captions, "Thud", "Big thud", "Closer")
	equal(t, "signs", r.Picture.Count("FillShape"), 3)

	r = playing()
	emitAll(r)
	equalList(t, "captions when off", r.captions)
}

func TestShakeAndFlashCanEachBeTurnedOff(t *testing.T) {
	for _, assists := range []engine.Assists{{}, {NoShake: true}, {NoFlash: true}} {
		r := playingWith(assists)
		r.emit(engine.Event{Cue: cueQuake})
		r.emit(engine.Event{Cue: cueBlaze})
		equal(t, "shaking", r.shaking(), !assists.NoShake)
		equal(t, "flashing", r.Picture.Count("FillRect") > 0, !assists.NoFlash)
	}
}

func TestNoSecondHoldsMoreThanThreeFlashes(t *testing.T) {
	for name, between := range map[string]func(*rig){
		"in play":         func(*rig) {},
		"across restarts": func(r *rig) { r.Pause(); r.Start() },
	} {
		r := playing()
		var flashes []float64
		for range 1000 {
			between(r)
			r.frame(0) // a restart drops the next frame's delta
			r.frame(10)
			r.emit(engine.Event{Cue: cueBlaze})
			full := false
			for _, call := range r.Picture.Calls {
				full = full || call.Name == "FillRect" && call.Color == blazeColor // not yet faded
			}
			if full {
				flashes = append(flashes, r.Now)
			}
		}
		if len(flashes) < 10 {
			t.Fatalf("%s: only %d flashes were seen", name, len(flashes))
		}
		for i := 3; i < len(flashes); i++ {
			if flashes[i]-flashes[i-3] <= 1000 {
				t.Fatalf("%s: four flashes at %v", name, flashes[i-3:i+1])
			}
		}
	}
}

func TestOnlyAnAnswerEndsAHold(t *testing.T) {
	r := playingWith(engine.Assists{Waiting: true})
	r.run.AwaitAnswer(engine.Slip)
	r.run.AnswerByTap(func(at engine.Point) bool { return at.X > 500 })
	r.Hit(engine.Jab)
	r.Tap(100, 100, r.Now)
	r.pass(100)
	equal(t, "game time after other input", r.run.Now(), 0)
	r.Tap(600, 100, r.Now)
	r.pass(100)
	equal(t, "game time after an answer", r.run.Now(), 100)
}

func TestAResultListsTheSettingsThatChangedTheRun(t *testing.T) {
	r := playingWith(engine.Assists{AudioDelay: 200, Captions: true}.PlayByEar())
	r.emit(engine.Event{Cue: cueThud, In: 500})
	r.pass(1000)
	equal(t, "by ear, with beats shifted", r.Result().Aids, engine.Aids{TapToStep: true, StickyGuard: true})
	equal(t, "assisted", r.Result().Assisted, false)
	r.run.Allow(0)
	equal(t, "assisted once a warning is longer", r.Result().Assisted, true)
	for _, speed := range []engine.Percent{75, 50, 100} {
		r.SetAssists(engine.Assists{Speed: speed})
		r.pass(100)
	}
	equal(t, "in the end", r.Result().Aids, engine.Aids{Speed: 50, Warning: 200, TapToStep: true, StickyGuard: true})
}

func TestAResumeCountsInOnTheGamesBeat(t *testing.T) {
	r := playing()
	r.run.KeepTime(1200, 500)
	r.pass(1000)
	r.Pause()
	r.beats = nil
	r.Resume()
	r.frame(0)
	start := r.Now
	var beeps []float64
	for r.run.Now() < 1200 {
		if len(r.beats) > len(beeps) {
			beeps = append(beeps, r.Now-start)
		}
		r.frame(2)
	}
	equalList(t, "three beeps, then the game's beat", append(beeps, r.Now-start), 0, 500, 1000, 1500)
}
