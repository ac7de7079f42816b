package caption

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/ear"
)

var counters = map[string]engine.Action{
	"HIGH": engine.GuardHigh, "LOW": engine.GuardLow, "HAYMAKER": engine.Slip, "OPEN": engine.Jab,
}

// cardReader notes each card that the threat line names, and answers in order.
type cardReader struct {
	game       engine.Definition
	rounds     int
	held, owed []engine.Action
	next       engine.Millis
}

func newCardReader(game engine.Definition) *cardReader { return &cardReader{game: game} }

func (b *cardReader) Read(line Line, _ ear.Keys) {
	switch _, card, called := strings.Cut(line.Text, ": "); {
	case line.Number == 0 && called:
		b.held = append(b.held, max(counters[card], keyFor(b.game, card)))
		// Punch Drunk's instructions give the rounds in which to stay two behind.
		if behind := 1 + (b.rounds-1)/2; b.game.Name == "punch-drunk" && len(b.held) > behind {
			b.held, b.owed = b.held[1:], b.held[:1]
		}
	case line.Number == 0 && b.game.Name == "combo-caller":
		first, _, _ := strings.Cut(line.Text, ",")
		b.owed = []engine.Action{keyFor(b.game, first)}
	case line.Text == "Your turn, backwards":
		slices.Reverse(b.held)
		fallthrough
	case line.Text == "Your turn":
		b.held, b.owed = nil, b.held
	case line.Text == "Bell":
		b.held, b.rounds = nil, b.rounds+1
	}
}

func (b *cardReader) Act(keys ear.Keys) {
	const betweenAnswers = 400
	if len(b.owed) > 0 && keys.Now() >= b.next {
		keys.Tap(b.owed[0])
		b.owed, b.next = b.owed[1:], keys.Now()+betweenAnswers
	}
}
