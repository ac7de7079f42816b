package eye

import "github.com/boxingarcade/boxingarcade/engine"

func sequenceBots() roster {
	newBot := func() Bot { return &cardReader{answered: -1} }
	return roster{"combo-caller": newBot, "shadow-boxer": newBot, "mirror-match": newBot, "punch-drunk": newBot}
}

// cardReader remembers the key on each card as it is dealt, and presses the
// one that the pointer is under. It never forgets, as a person would.
type cardReader struct {
	keys     []engine.Action
	dealing  bool // whether a card was landing in the last glance
	answered int  // the latest card answered, as an index into keys
}

func (r *cardReader) See(glance Glance, hands Hands) {
	card, dealing := glance.Find("new-card")
	if dealing && !r.dealing {
		r.keys = append(r.keys, engine.Action(card.Value))
	}
	r.dealing = dealing

	if pointer, due := glance.Find("due"); due && len(r.keys)-pointer.Value != r.answered {
		r.answered = len(r.keys) - pointer.Value
		hands.Tap(r.keys[r.answered])
	}
}
