package ear

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/scout"
)

// cornerman listens to one warm-up and picks a plan. Asked for one with
// nothing to go on, it guesses.
type cornerman struct {
	notes   scout.Notes
	guessAt engine.Millis
	guesses int
}

func (b *cornerman) Hear(heard Heard, keys Keys) {
	if strings.Contains(heard.Speech, "Guard high and") {
		b.guessAt = keys.Now() + 15*engine.Second
	}
	if plan := b.notes.Add(heard.Cue); plan != engine.NoAction {
		keys.Tap(plan)
		b.guessAt = 0
	}
}

func (b *cornerman) Act(keys Keys) {
	if b.guessAt > 0 && keys.Now() >= b.guessAt {
		keys.Tap(engine.Jab + engine.Action(b.guesses%4))
		b.guessAt, b.guesses = 0, b.guesses+1
	}
}
