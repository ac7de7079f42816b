package games

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	cratecrusher "github.com/boxingarcade/boxingarcade/games/crate-crusher"
	doubleendbag "github.com/boxingarcade/boxingarcade/games/double-end-bag"
	focusmitts "github.com/boxingarcade/boxingarcade/games/focus-mitts"
	padpanic "github.com/boxingarcade/boxingarcade/games/pad-panic"
	weakspot "github.com/boxingarcade/boxingarcade/games/weak-spot"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// targetRun plays a target game by what it draws and sounds.
type targetRun struct {
	*headless.Player
	t     *testing.T
	tags  []engine.Tag // of the latest frame
	heard engine.Cue   // the latest threat or signal
	held  bool         // whether waiting mode has stopped the game
}

func playTarget(t *testing.T, game engine.Definition, assists engine.Assists) *targetRun {
	r := &targetRun{t: t}
	r.Player = headless.Play(game, headless.Options{Seed: 3, Assists: assists, Platform: engine.Platform{
		RequestFrame: func() { r.tags = r.tags[:0] },
		Tag:          func(tag engine.Tag) { r.tags = append(r.tags, tag) },
		Play: func(sound engine.Playback) {
			r.held = r.held || sound.Spec.Cue == "waiting"
			if sound.Spec.Role != engine.Effect {
				r.heard = sound.Spec.Cue
			}
		},
	}})
	return r
}

func (r *targetRun) all(name string) []engine.Tag {
	return slices.DeleteFunc(slices.Clone(r.tags), func(tag engine.Tag) bool { return tag.Name != name })
}

func (r *targetRun) until(what string, done func() bool) {
	r.t.Helper()
	for end := r.Now + 60000; !done(); r.Step() {
		if r.Now > end || r.State() != engine.Playing {
			r.t.Fatalf("never saw %s; the game is %v", what, r.State())
		}
	}
}

// see waits for so many of something, and returns them in the order drawn.
func (r *targetRun) see(count int, name string) []engine.Tag {
	r.t.Helper()
	r.until(name, func() bool { return len(r.all(name)) >= count })
	return r.all(name)
}

// punch presses a lane's key, and returns what it scored.
func (r *targetRun) punch(lane int) int {
	before := r.Result().Score
	r.Hit(engine.Jab + engine.Action(lane))
	r.Step()
	return r.Result().Score - before
}

// reach hits whatever comes until a round begins.
func (r *targetRun) reach(round int) {
	r.t.Helper()
	r.until("the next round", func() bool {
		if targets := r.all("target"); len(targets) > 0 {
			r.punch(targets[0].Value)
		}
		return r.Result().FurthestRound == round
	})
}

func (r *targetRun) expectLives(want string) {
	r.t.Helper()
	if got := r.HUD["lives"].Text; got != want {
		r.t.Fatalf("lives read %q, want %q", got, want)
	}
}

func TestAMittWantsItsOwnPunchInItsTurn(t *testing.T) {
	r := playTarget(t, focusmitts.Game(), engine.Assists{})
	wanted := r.see(1, "target")[0].Value
	if r.punch((wanted+1)%4) > 0 {
		t.Error("the wrong punch scored")
	}
	r.Wait(500)
	if r.punch(wanted) == 0 {
		t.Error("the right punch did not score")
	}
	r.reach(3)
	if second := r.see(2, "target")[1]; r.punch(second.Value) > 0 || len(r.all("target")) > 0 {
		t.Error("hitting the second mitt first did not spoil the combination")
	}
	r.expectLives("7 of 8")
}

func TestAShortFuseLitLaterBurnsOutSooner(t *testing.T) {
	r := playTarget(t, padpanic.Game(), engine.Assists{})
	r.until("a later pad with less fuse", func() bool {
		pads := r.all("fuse")
		return len(pads) > 1 && pads[len(pads)-1].Value < pads[0].Value
	})
}

func TestAMineCostsALifeOnlyWhenHit(t *testing.T) {
	for hit, want := range map[bool]string{false: "8 of 8", true: "7 of 8"} {
		r := playTarget(t, padpanic.Game(), engine.Assists{})
		r.reach(2)
		var lit []engine.Tag
		r.until("a mine with nothing else lit", func() bool {
			if lit = r.all("target"); len(lit) > 0 {
				r.punch(lit[0].Value)
			}
			return len(lit) == 0 && len(r.all("mine")) > 0
		})
		mine := r.all("mine")[0]
		if hit {
			r.punch(mine.Value)
		}
		r.until("the mine go", func() bool {
			if lit = r.all("target"); len(lit) > 0 && !hit {
				r.punch(lit[0].Value)
			}
			return len(r.all("mine")) == 0
		})
		r.expectLives(want)
	}
}

func TestTheBagComesBackFasterFromAPerfectBlow(t *testing.T) {
	nextFlight := func(ringGap int) (took float64, scored int) {
		r := playTarget(t, doubleendbag.Game(), engine.Assists{})
		if r.punch(r.see(1, "target")[0].Value) == 0 {
			t.Fatal("the serve did not score")
		}
		r.until("the ring close", func() bool { return r.all("meeting-ring")[0].Value <= ringGap })
		scored, start := r.punch(r.all("target")[0].Value), r.Now
		r.until("the bag come back", func() bool { return r.all("meeting-ring")[0].Value == 0 })
		took = r.Now - start
		if bag, ring := r.all("target")[0], r.all("meeting-ring")[0]; engine.Abs(int(bag.X-ring.X)) > 20 {
			t.Errorf("the bag arrived at %v, and its ring is at %v", bag.X, ring.X)
		}
		r.Wait(300)
		r.expectLives("7 of 8")
		return took, scored
	}
	earlyFlight, earlyScore := nextFlight(15)
	perfectFlight, perfectScore := nextFlight(1)
	if earlyScore == 0 || perfectScore <= earlyScore || perfectFlight >= earlyFlight {
		t.Errorf("early: %d points, back in %v ms; perfect: %d in %v",
			earlyScore, earlyFlight, perfectScore, perfectFlight)
	}
}

func TestAClosingPlatePaysDoubleAndAShutOneHitsBack(t *testing.T) {
	r := playTarget(t, weakspot.Game(), engine.Assists{})
	lane := r.see(1, "open-plate")[0].Value
	plain := r.punch(lane)
	r.until("it closing", func() bool { return r.heard == target.Closing })
	if late := r.punch(lane); plain == 0 || late != 2*plain {
		t.Errorf("an open plate paid %d and a closing one %d", plain, late)
	}
	r.until("it shut", func() bool { return len(r.all("target")) == 0 })
	r.expectLives("8 of 8")
	r.punch(lane)
	r.expectLives("7 of 8")
}

func TestACrateTakesItsNumberOfPunches(t *testing.T) {
	r := playTarget(t, cratecrusher.Game(), engine.Assists{})
	r.reach(3)
	for left := r.see(1, "crate")[0].Value; left > 0; left-- {
		if goal := r.HUD["goal"].Text; goal != "0 of 22" {
			t.Fatalf("with %d punches to go the count is %s", left, goal)
		}
		r.punch(r.all("target")[0].Value)
		r.Wait(260)
	}
	if goal := r.HUD["goal"].Text; goal != "1 of 22" {
		t.Errorf("the count is %s", goal)
	}
}

func TestAHeavyPunchIsWorthTwoToEveryLowCrateAndLeavesYouLate(t *testing.T) {
	const heavy = 3
	r := playTarget(t, cratecrusher.Game(), engine.Assists{})
	r.reach(3)
	r.until("two low crates", func() bool {
		crates := r.all("crate")
		return len(crates) > 1 && crates[1].Y >= r.all("heavy-line")[0].Y
	})
	var want, got []int
	for i, crate := range r.all("crate") {
		if i < 2 {
			crate.Value -= 2
		}
		if crate.Value > 0 {
			want = append(want, crate.Value)
		}
	}
	r.punch(heavy)
	for _, crate := range r.all("crate") {
		got = append(got, crate.Value)
	}
	if !slices.Equal(got, want) {
		t.Errorf("the crates need %v more punches, want %v", got, want)
	}
	r.Wait(400)
	if r.punch(r.all("target")[0].Value) > 0 {
		t.Error("a punch landed while the heavy one was recovering")
	}
}

// The player here punches only once the game has stopped to wait.
func TestTargetGamesCanBeWonWhileWaitingAndStayCheapToDraw(t *testing.T) {
	const mostCalls, longestRun = 600, 600_000
	for _, game := range All() {
		if game.Kit != "target" {
			continue
		}
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			r := playTarget(t, game, engine.Assists{Waiting: true, Captions: true})
			for ; r.State() == engine.Playing && r.Now < longestRun; r.Step() {
				if calls := len(r.Picture.Calls); calls > mostCalls {
					t.Fatalf("a frame made %d calls", calls)
				}
				if !r.held {
					continue
				}
				r.held = false
				lane, least := 0, 0
				fuses := r.all("fuse")
				for i, tag := range r.all("target") {
					if i == 0 || len(fuses) > 0 && fuses[i].Value < fuses[least].Value {
						lane, least = tag.Value, i
					}
				}
				r.punch(lane)
			}
			if result := r.Result(); result.Outcome != engine.Won {
				t.Errorf("the result is %+v", result)
			}
		})
	}
}

func TestTargetGamesAllocateNothingInPlay(t *testing.T) {
	for _, game := range All() {
		if game.Kit != "target" {
			continue
		}
		// Only the game is measured: the HUD makes text when a value changes.
		var running engine.Game
		begin := game.New
		game.New = func(run *engine.Run) engine.Game { running = begin(run); return running }
		r := playTarget(t, game, engine.Assists{})
		r.punch(r.see(1, "target")[0].Value)
		var idle engine.Input
		if made := testing.AllocsPerRun(1, func() {
			for range 300 {
				running.Update(&idle)
			}
		}); made > 0 {
			t.Errorf("%s's rules allocated %v times", game.Name, made)
		}
		r.see(1, "target")
		if made := testing.AllocsPerRun(10, func() { r.Frame(r.Now) }); made > 0 {
			t.Errorf("%s's picture allocated %v times a frame", game.Name, made)
		}
	}
}
