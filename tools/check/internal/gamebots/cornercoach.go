package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// warmUp is the count of one warm-up. The game needs no reflex, so what tells
// the players apart is this count: each punch in it is a choice, which may be
// forgotten or put down to the wrong height.
type warmUp struct{ highLead int }

// add notes a cue. When that ends a warm-up with a clear count, it returns the card to play.
func (w *warmUp) add(seen engine.Cue, keys bots.Keys) engine.Action {
	if guard := guardFor(seen); guard != engine.NoAction {
		noted := keys.Choose(guard, bots.Others(guard, engine.GuardHigh, engine.GuardLow)...)
		w.highLead += map[engine.Action]int{engine.GuardHigh: 1, engine.GuardLow: -1}[noted]
	}
	switch seen {
	case cue.TheyHigh:
		return w.choose(engine.Cross, engine.Uppercut)
	case cue.TheyLow:
		return w.choose(engine.Jab, engine.Hook)
	}
	return engine.NoAction
}

func (w *warmUp) choose(guardingHigh, guardingLow engine.Action) engine.Action {
	lead := w.highLead
	switch w.highLead = 0; {
	case lead > 0:
		return guardingHigh
	case lead < 0:
		return guardingLow
	default:
		return engine.NoAction
	}
}

// warmUpListener listens to one warm-up and picks a plan. Spoken to, with
// nothing to go on, it guesses.
type warmUpListener struct {
	warmUp  warmUp
	guessAt engine.Millis
	guesses int
}

func (b *warmUpListener) Hear(heard bots.Heard, keys bots.Keys) {
	if b.guessAt = 0; heard.Speech {
		b.guessAt = keys.Now() + 15*engine.Second
	}
	if plan := b.warmUp.add(heard.Cue, keys); plan != engine.NoAction {
		// A plan that is forgotten is picked after the next warm-up.
		keys.Hurry(plan, bots.Others(plan, engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)...)
	}
}

func (b *warmUpListener) Act(keys bots.Keys) {
	if b.guessAt > 0 && keys.Now() >= b.guessAt {
		keys.Tap(engine.Jab + engine.Action(b.guesses%4))
		b.guessAt, b.guesses = 0, b.guesses+1
	}
}
