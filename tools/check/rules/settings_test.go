package rules

import (
	"fmt"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
)

const (
	drawBell engine.Cue = "quick-draw-bell"
	waiting  engine.Cue = "waiting"
)

func TestAnAnswerIsShownAndStoredAsItsRealTime(t *testing.T) {
	for name, call := range map[string]engine.Cue{"quick-draw": drawBell, "combo-caller": "sequence-jab"} {
		for _, test := range []struct {
			frameGap float64
			assists  engine.Assists
		}{{frameGap: 16}, {frameGap: 100}, {16, engine.Assists{Speed: 50}}} {
			s := begin(named(t, name), headless.Options{Assists: test.assists})
			s.frameGap = test.frameGap
			s.on(call, 300, engine.Jab).await(t, call)
			if s.pass(500); s.Result().FastestReaction != 300 {
				t.Errorf("%s, %+v: the record is %v", name, test, s.Result().FastestReaction)
			}
			if name == "quick-draw" {
				wantWords(t, s.said[len(s.said)-1], "300 ms")
				if score := s.Result().Score; score > 250 {
					t.Errorf("%+v: 300 ms scored %d", test, score)
				}
			}
		}
	}
}

func TestADrawThatCannotBeTimedHasNoFigure(t *testing.T) {
	for name, assists := range map[string]engine.Assists{"stall": {}, "hold": {Waiting: true}} {
		s := begin(named(t, "quick-draw"), headless.Options{Assists: assists})
		s.on(drawBell, 300, engine.Jab).await(t, drawBell)
		if name == "stall" {
			s.frameGap = 400
			s.frame()
			s.frameGap = 16
		}
		s.pass(500)
		wantWords(t, s.said[len(s.said)-1], "IN TIME")
		if got := s.Result(); got.FastestReaction != 0 || got.Score == 0 || got.Score > 100 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestPausingToReadTheCallGainsNothing(t *testing.T) {
	s := begin(named(t, "quick-draw"), headless.Options{})
	s.await(t, drawBell)
	s.pass(100)
	s.Pause()
	s.pass(2000)
	s.Resume()
	s.frame()
	s.Hit(engine.Jab)
	if s.pass(1000); s.Result().Score != 0 || s.Result().Attempts != 0 {
		t.Errorf("got %+v", s.Result())
	}
}

// mashed plays the same blind presses under some settings.
func mashed(game engine.Definition, assists engine.Assists) engine.Result {
	s, masher := begin(game, headless.Options{Seed: 20261229, Assists: assists}), mash.New(game, 1)
	for s.Now < 30_000 && !s.State().Over() {
		move := masher.Next()
		s.Hit(move.Action)
		s.pass(float64(move.Hold + move.Rest))
	}
	return s.Result()
}

func TestAnAudioDelayEitherChangesNothingOrIsAssisted(t *testing.T) {
	onlyBeats := map[string]bool{
		"speed-bag": true, "skip-rope": true, "beat-boxer": true, "haymaker": true, "double-end-bag": true, "corner-coach": true,
	}
	for _, game := range games.All() {
		plain, delayed := mashed(game, engine.Assists{}), mashed(game, engine.Assists{AudioDelay: 700})
		if plain.Assisted || mashed(game, engine.Assists{}.PlayByEar()).Assisted {
			t.Errorf("%s: a plain run, or one by ear, is assisted", game.Name)
		}
		if !delayed.Assisted && fmt.Sprint(delayed) != fmt.Sprint(plain) || delayed.Assisted && onlyBeats[game.Name] {
			t.Errorf("%s: %+v, and with the delay %+v", game.Name, plain, delayed)
		}
	}
}

func TestInWaitingModeOnlyAnAnswerEndsAHold(t *testing.T) {
	for _, game := range games.All() {
		if game.Name == "corner-coach" || game.Name == "first-lesson" { // which wait of their own accord
			continue
		}
		s := begin(game, headless.Options{Seed: 1, Assists: engine.Assists{Waiting: true}})
		s.await(t, waiting)
		before, cues := fmt.Sprint(s.HUD, s.Result()), len(s.cues)
		s.Hit(engine.Special)
		if game.Kit == "sequence" {
			s.Hit(engine.Slip) // in play only later, if at all
		}
		if game.TapAction == engine.NoAction {
			s.Tap(5, 5, s.Now)
		}
		s.pass(3000)
		if _, says := s.lettered("Waiting for you"); !says || len(s.cues) != cues || fmt.Sprint(s.HUD, s.Result()) != before {
			t.Errorf("%s: says that it waits: %v; went on to %v", game.Name, says, s.cues[cues:])
		}
	}
}

func TestInWaitingModeAnEarlyPressDoesNotSpoilTheRightOne(t *testing.T) {
	for name, test := range map[string]struct {
		key   engine.Action
		early float64
	}{
		"speed-bag": {engine.Jab, 0}, "skip-rope": {engine.Slip, 0},
		"roadwork": {engine.GuardHigh, 400}, "slip-city": {engine.Slip, 420},
	} {
		options := headless.Options{Seed: 1, Level: engine.Expert, Assists: engine.Assists{Waiting: true}}
		rehearsal := begin(named(t, name), options)
		rehearsal.await(t, waiting)

		s := begin(named(t, name), options)
		s.after(rehearsal.Now-s.Now-max(test.early, 150), func() { s.Hit(test.key) })
		s.await(t, waiting)
		s.pass(1000)
		s.Hit(test.key)
		s.pass(400)
		if s.Result().Successes != 1 {
			t.Errorf("%s: %+v after %v", name, s.Result(), s.cues)
		}
	}
}

func TestACueThatSaysAtOnceIsRightAtAnySpeed(t *testing.T) {
	for _, speed := range []engine.Percent{100, 50, 25} {
		options := headless.Options{Seed: 1, Assists: engine.Assists{Speed: speed}}
		runner := begin(named(t, "roadwork"), options)
		runner.on("roadwork-jump", 350, engine.GuardHigh).on("roadwork-duck", 350, engine.GuardLow).on("roadwork-punch", 350, engine.Jab)
		slipper := begin(named(t, "slip-city"), options).on(cue.SlipNow, 250, engine.Slip)
		for _, s := range []*script{runner, slipper} {
			if got := s.finish(t); got.Outcome != engine.Won || got.Successes != got.Attempts {
				t.Errorf("at %d%%: %s %v", speed, got.Summary, got.Review)
			}
		}
	}
}

func TestAGameOnABeatResumesWithACountIn(t *testing.T) {
	for _, name := range []string{"speed-bag", "skip-rope", "beat-boxer", "haymaker", "heavy-bag", "last-moment"} {
		s := begin(named(t, name), headless.Options{})
		s.pass(7000)
		s.Pause()
		s.cues = nil
		s.Resume()
		if s.await(t, "go"); s.count("countdown") != 3 {
			t.Errorf("%s resumed with %v", name, s.cues)
		}
	}
}
