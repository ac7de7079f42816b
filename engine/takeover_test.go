package engine_test

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// lostWithAnOffer holds a guard from 100 ms on, and loses at 400 with an offer from 200.
func lostWithAnOffer(assists engine.Assists) *rig {
	r := playingWith(assists)
	r.pass(100)
	r.Press(engine.GuardHigh, r.Now)
	r.pass(300)
	r.run.OfferTakeOver(200, "Try again", "Over to you.")
	r.run.Lose("")
	r.pass(10)
	return r
}

func (r *rig) countIn() {
	for r.State() == engine.Countdown {
		r.frame(1)
	}
}

func TestTakingOverCountsInWithNothingHeld(t *testing.T) {
	for _, assists := range []engine.Assists{{}, {StickyGuard: true}} {
		r := lostWithAnOffer(assists)
		equal(t, "the offer", r.Result().TakeOver, "Try again")
		equal(t, "taken by a last punch", r.TakeOver(), false)
		r.pass(1000)

		heldAtTheEnd := false
		r.update = func(in *engine.Input) { heldAtTheEnd = in.Held(engine.GuardHigh) }
		equal(t, "taken", r.TakeOver(), true)
		equal(t, "held in the recording", heldAtTheEnd, true)
		equal(t, "state", r.State(), engine.Countdown)
		r.countIn()
		equal(t, "game time", r.run.Now(), 200)
		equalList(t, "said", r.said, "Over to you.")
		equal(t, "held afterwards", r.holds(engine.GuardHigh), false)
		equal(t, "marked", r.Result().TakenOver && r.Result().Inspected, true)
		equal(t, "taken in mid-run", r.TakeOver(), false)
	}
}

func TestARunThatWasTakenOverCanBeAgainButAFreshOneCannot(t *testing.T) {
	r := lostWithAnOffer(engine.Assists{})
	for range 2 {
		r.pass(1000)
		equal(t, "taken", r.TakeOver(), true)
		r.countIn()
		equal(t, "game time", r.run.Now(), 200)
		r.pass(500)
		r.run.Win("")
		r.pass(10)
		equal(t, "the offer", r.Result().TakeOver, "Take over again from the same moment")
	}
	r.pass(1000)
	r.Start()
	r.countIn()
	r.run.Lose("")
	r.pass(1000)
	equal(t, "marked", r.Result().TakenOver || r.Result().Inspected, false)
	equal(t, "taken", r.TakeOver(), false)
}

func TestAChoiceHoldsFromTheNextRunAndInItsRecording(t *testing.T) {
	r := newRig()
	def := r.definition()
	def.Options = []engine.Option{
		{Name: "size", Values: []engine.Value{{Name: "small"}, {Name: "large"}}},
		{Name: "pace", Values: []engine.Value{{Name: "slow"}, {Name: "even"}, {Name: "fast"}}},
	}
	r.Player = headless.New(def, headless.Options{})
	chosen := func() []int { return []int{r.run.Chosen("size"), r.run.Chosen("pace")} }
	r.Choose(engine.Choice{Option: "pace", Value: "fast"})
	r.Choose(engine.Choice{Option: "size", Value: "even"})
	equalList(t, "at Ready", chosen(), 0, 2)

	r.begin().pass(100)
	r.Choose(engine.Choice{Option: "size", Value: "large"})
	equalList(t, "in mid-run", chosen(), 0, 2)
	recording := r.Recording()
	r.Pause()
	r.Start()
	equalList(t, "in the next run", chosen(), 1, 2)
	r.Pause()
	r.PlayBack(recording, 50)
	equalList(t, "played back", chosen(), 0, 2)
}
