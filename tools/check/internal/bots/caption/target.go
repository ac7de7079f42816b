package caption

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots/ear"
)

// laneReader punches the first lane that the threat line names, for as long as
// it does. A bag that is coming back it meets on the beat instead.
type laneReader struct {
	game engine.Definition
	gap  engine.Millis // between punches

	due  engine.Action
	next engine.Millis

	rally bool
	pipAt engine.Millis
}

func newLaneReader(game engine.Definition) *laneReader {
	reader := &laneReader{game: game, gap: 600} // long enough to see the caption change
	if game.Name == "weak-spot" || game.Name == "crate-crusher" {
		reader.gap = 260 // one blow is not enough
	}
	return reader
}

func (b *laneReader) Read(line Line, keys ear.Keys) {
	lane, news, _ := strings.Cut(line.Text, ": ")
	switch {
	case line.Number == 0:
		first, _, _ := strings.Cut(line.Text, ",")
		lane, alarm, _ := strings.Cut(first, " ")
		before := b.due
		if b.due = keyFor(b.game, lane); alarm == "(closing)" {
			b.due = engine.NoAction
		}
		if b.rally = alarm == "(coming)"; b.due != before {
			b.next = 0
		}
	case news == "coming back" && line.At-b.pipAt > engine.Second:
		b.pipAt = line.At
	case news == "coming back":
		keys.OnBeat(2*line.At-b.pipAt, keyFor(b.game, lane))
		b.pipAt = 0
	}
}

func (b *laneReader) Act(keys ear.Keys) {
	if b.due != engine.NoAction && !b.rally && keys.Now() >= b.next {
		keys.Tap(b.due)
		b.next = keys.Now() + b.gap
	}
}
