package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

// answer gives a cue, lets something happen, presses so long after the frame
// that showed the cue, and returns what the game was told.
func answer(r *rig, frameGap, after float64, meanwhile func()) (response engine.Response) {
	var cuedAt engine.Millis
	r.update = func(in *engine.Input) {
		if cuedAt == 0 {
			cuedAt = r.run.Now()
			r.run.AwaitAnswer()
		}
		if in.Pressed(engine.Jab) {
			response = r.run.Reaction(r.run.Now() - cuedAt)
		}
	}
	r.frame(frameGap)
	pressAt := r.Now + after
	meanwhile()
	for r.Now+frameGap < pressAt {
		r.frame(frameGap)
	}
	r.Press(engine.Jab, pressAt)
	r.Release(engine.Jab, pressAt)
	r.frame(frameGap)
	r.frame(frameGap)
	return response
}

func TestAReactionIsTimedByTheWallClock(t *testing.T) {
	for _, speed := range []engine.Percent{100, 50, 25} {
		for _, frameGap := range []float64{10, 1000.0 / 60, 40, 100} {
			r := playingWith(engine.Assists{Speed: speed})
			got := answer(r, frameGap, 300, func() {})
			if !got.Timed || got.Real != 300 || got.Took < 300 || r.Result().FastestReaction != 300 {
				t.Errorf("at %d%% with frames of %.0f ms: %+v, record %v", speed, frameGap, got, r.Result().FastestReaction)
			}
		}
	}
}

func TestAnInterruptedReactionHasNoFigure(t *testing.T) {
	for name, interrupt := range map[string]func(*rig){
		"stall": func(r *rig) { r.frame(280) },
		"pause": func(r *rig) { r.Pause(); r.frame(10); r.Resume() },
	} {
		r := playing()
		if got := answer(r, 10, 300, func() { interrupt(r) }); got.Timed || got.Guess || r.Result().FastestReaction != 0 {
			t.Errorf("%s: %+v, record %v", name, got, r.Result().FastestReaction)
		}
		equal(t, "the next is timed", answer(r, 10, 300, func() {}).Timed, true)
	}
	r := playingWith(engine.Assists{Waiting: true})
	if got := answer(r, 10, 300, func() {}); got.Timed || got.Guess || r.Result().FastestReaction != 0 {
		t.Errorf("hold: %+v, record %v", got, r.Result().FastestReaction)
	}
}

func TestOnlyTheFastestReactionThatIsNoGuessIsKept(t *testing.T) {
	r := playing()
	var fastest []engine.Millis
	for _, after := range []float64{59, 240, 300, 59, 1, 80} {
		equal(t, "a guess", answer(r, 1000.0/60, after, func() {}).Guess, after < 60)
		fastest = append(fastest, r.Result().FastestReaction)
	}
	equalList(t, "fastest so far", fastest, 0, 240, 240, 240, 240, 80)
}

func TestAnOffsetIsGivenInRealTime(t *testing.T) {
	r := playingWith(engine.Assists{Speed: 50})
	r.pass(1000)
	equal(t, "at half speed", r.run.Offset(-20), engine.Response{Real: -40, Took: -20, Timed: true})
	r.frame(90)
	equal(t, "timed across a slow frame", r.run.Offset(40).Timed, false)
}
