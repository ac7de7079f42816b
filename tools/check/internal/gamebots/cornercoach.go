package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// warmUp is the count of one warm-up.
type warmUp struct{ highLead int }

// add notes a cue. When that ends the warm-up, it returns the card to play.
func (w *warmUp) add(seen engine.Cue) engine.Action {
	switch seen {
	case cue.ThreatHigh:
		w.highLead++
	case cue.ThreatLow:
		w.highLead--
	case cue.TheyHigh:
		return w.choose(engine.Cross, engine.Uppercut)
	case cue.TheyLow:
		return w.choose(engine.Jab, engine.Hook)
	}
	return engine.NoAction
}

func (w *warmUp) choose(guardingHigh, guardingLow engine.Action) engine.Action {
	high := w.highLead > 0
	w.highLead = 0
	if high {
		return guardingHigh
	}
	return guardingLow
}

// warmUpListener listens to one warm-up and picks a plan. Spoken to, with
// nothing to go on, it guesses.
type warmUpListener struct {
	warmUp  warmUp
	guessAt engine.Millis
	guesses int
}

func (b *warmUpListener) Hear(heard bots.Heard, keys bots.Keys) {
	if heard.Speech {
		b.guessAt = keys.Now() + 15*engine.Second
	}
	if plan := b.warmUp.add(heard.Cue); plan != engine.NoAction {
		// A plan that is forgotten is picked after the next warm-up.
		keys.Hurry(plan, bots.Others(plan, engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)...)
		b.guessAt = 0
	}
}

func (b *warmUpListener) Act(keys bots.Keys) {
	if b.guessAt > 0 && keys.Now() >= b.guessAt {
		keys.Tap(engine.Jab + engine.Action(b.guesses%4))
		b.guessAt, b.guesses = 0, b.guesses+1
	}
}
