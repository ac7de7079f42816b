package duel

import (
	"maps"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// knockedOut returns a match that an idle player has just lost by a count of ten.
func knockedOut(assists engine.Assists) *rig {
	rules := twoRungs()
	rules.RoundTime, rules.Ladder[0].Power = 0, 300
	r := begin(rules, engine.Medium)
	r.SetAssists(assists)
	r.until(betweenBouts)
	return r
}

func (r *rig) shows(text string) bool {
	return slices.ContainsFunc(r.Picture.Calls, func(call headless.Call) bool { return call.Text == text })
}

func TestAReplayPlaysUnderTheResultAndChangesNothing(t *testing.T) {
	r := knockedOut(engine.Assists{})
	hud, said, began := maps.Clone(r.HUD), r.said, r.Now
	for r.shows("REPLAY") {
		if r.Step(); r.State() != engine.GameOver || !maps.Equal(r.HUD, hud) || r.said != said {
			t.Fatalf("state %v, HUD %v, speech %q", r.State(), r.HUD, r.said)
		}
	}
	if took := r.Now - began; took < 4000 || r.heard[cue.LastBlow] != 1 || r.HUD["player-health"].Fill != 0 {
		t.Errorf("two seconds took %v ms, with %d last blows", took, r.heard[cue.LastBlow])
	}
}

func TestAReplayEndsInTheLiveState(t *testing.T) {
	tape, bout := &knockedOut(engine.Assists{}).match.tape, combat.Bout{}
	for head := tape.seek(&bout, tape.knockout(combat.Player).tick-leadIn); head.tick < tape.length; {
		tape.play(&bout, &head)
	}
	if bout.Boxers != tape.left.Boxers || !isDown(&bout, combat.Player) {
		t.Errorf("got\n%+v\nwant\n%+v", bout.Boxers, tape.left.Boxers)
	}
}

func TestThePauseKeySkipsAReplayAndPlaysItAgain(t *testing.T) {
	r := knockedOut(engine.Assists{})
	for press, want := range []bool{true, false, true} { // the first is too soon
		r.Hit(engine.Pause)
		if r.Wait(engine.Second); r.shows("REPLAY") != want {
			t.Fatalf("after press %d, playing is %v", press+1, !want)
		}
	}
	r.Hit(engine.Start)
	if r.Step(); r.shows("REPLAY") || r.State() != engine.Countdown || r.Result().HasReplay {
		t.Error("the replay outlived its run")
	}
}

func TestWithReducedMotionAReplayWaitsAndDoesNotZoom(t *testing.T) {
	r := knockedOut(engine.Assists{NoShake: true})
	if r.Wait(engine.Second); r.shows("REPLAY") {
		t.Fatal("it began unasked")
	}
	r.ToggleReplay()
	for r.Step(); r.shows("REPLAY"); r.Step() {
		camera := slices.IndexFunc(r.Picture.Calls, func(call headless.Call) bool { return call.Name == "Scale" })
		if zoom := r.Picture.Calls[camera].Args[0]; zoom != 1 {
			t.Fatalf("the zoom is %v", zoom)
		}
	}
	if r.heard[cue.LastBlow] != 1 {
		t.Error("it did not play when asked")
	}
}

func TestADecisionHasNoReplay(t *testing.T) {
	rules := twoRungs()
	rules.Ladder[1].Power = 1
	r := begin(rules, engine.Medium)
	r.knockOutOpponent()
	if r.until(betweenBouts); r.State() != engine.GameOver || r.Result().HasReplay {
		t.Errorf("state %v, result %+v", r.State(), r.Result())
	}
}

func TestRecordingAllocatesNothing(t *testing.T) {
	m := begin(twoRungs(), engine.Medium).match
	allocations := testing.AllocsPerRun(5, func() {
		for range 3 * tapeLength {
			jab := combat.Command{Move: 1, Punch: combat.Jab}
			m.tape.before(&m.Bout, jab, combat.Command{})
			m.tape.after(&m.Bout, m.Bout.Step(jab, combat.Command{}))
			m.You().Stamina = combat.FullStamina
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
