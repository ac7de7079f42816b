package combat_test

import (
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const one = engine.One

// ring is a Bout with a clock and a log. The first tick is at time 0.
type ring struct {
	combat.Bout
	you, them *combat.Boxer
	// What each side asks for on every tick. A punch or a slip is asked once.
	yours, theirs combat.Command

	now    engine.Millis
	events []combat.Event
}

// newRing stands two fresh boxers, with full meters, this far apart.
func newRing(gap engine.Fixed) *ring {
	boxer := combat.NewBoxer(100)
	boxer.Meter = combat.FullMeter
	r := &ring{Bout: combat.NewBout(combat.Ring{Left: -500 * one, Right: 500 * one}, boxer, boxer), now: -engine.Tick}
	r.you, r.them = &r.Boxers[combat.Player], &r.Boxers[combat.Opponent]
	r.you.X, r.them.X = 0, gap
	return r
}

// toeToToe is a ring in which every punch reaches.
func toeToToe() *ring { return newRing(112 * one) }

// apart is a ring in which no punch reaches.
func apart() *ring { return newRing(300 * one) }

func (r *ring) tick() {
	r.now += engine.Tick
	r.events = append(r.events, r.Step(r.yours, r.theirs)...)
	r.yours = combat.Command{Move: r.yours.Move, Guard: r.yours.Guard}
	r.theirs = combat.Command{Move: r.theirs.Move, Guard: r.theirs.Guard, Showboat: r.theirs.Showboat}
}

// runTo runs every tick up to and including the one at this time.
func (r *ring) runTo(time engine.Millis) {
	for r.now < time {
		r.tick()
	}
}

// until runs at least one tick, stops when done, and returns the time.
func (r *ring) until(t *testing.T, done func() bool) engine.Millis {
	t.Helper()
	limit := r.now + 10*engine.Second
	for r.tick(); !done(); r.tick() {
		if r.now > limit {
			t.Fatalf("still waiting after ten seconds; events: %+v", r.events)
		}
	}
	return r.now
}

// throw has the player throw a punch, and runs to its outcome.
func (r *ring) throw(t *testing.T, punch combat.Punch) combat.Event {
	t.Helper()
	r.yours.Punch, r.events = punch, nil
	isOutcome := func(e combat.Event) bool { return e.Resolved() && e.By == combat.Player }
	r.until(t, func() bool { return slices.ContainsFunc(r.events, isOutcome) })
	return r.events[slices.IndexFunc(r.events, isOutcome)]
}

func (r *ring) expect(t *testing.T, side combat.Side, want ...combat.Kind) {
	t.Helper()
	var got []combat.Kind
	for _, event := range r.events {
		if event.By == side {
			got = append(got, event.Kind)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("kinds of event by side %d: got %v, want %v", side, got, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
