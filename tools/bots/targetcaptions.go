package bots

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// laneReader punches the first lane that the threat line names, for as long as
// it does. A target that is coming back it meets on the beat instead.
type laneReader struct {
	game engine.Definition
	gap  engine.Millis // between punches

	due  engine.Action
	next engine.Millis

	rally bool
	pip   string // the caption of the beat on which a target comes back
	pipAt engine.Millis
}

func newLaneReader(game engine.Definition) *laneReader {
	reader := &laneReader{game: game, gap: 600} // long enough to see the caption change
	if hasCue(game, target.Closing) || hasHeavy(game) {
		reader.gap = 260 // such targets take several blows
	}
	for _, spec := range game.Cues {
		if spec.Cue == target.Beat {
			reader.pip = spec.Caption
		}
	}
	return reader
}

func (b *laneReader) Read(line Line, keys Keys) {
	lane, news, inLane := strings.Cut(line.Text, wording.colon)
	switch {
	case line.Number == ThreatLine:
		first, _, _ := strings.Cut(line.Text, wording.then)
		lane, _, _ := strings.Cut(first, " ")
		before := b.due
		if b.due = keyFor(b.game, lane); first == lane+wording.closing {
			b.due = engine.NoAction
		}
		if b.rally = first == lane+wording.coming; b.due != before {
			b.next = 0
		}
	case !inLane || !strings.EqualFold(news, b.pip):
	case line.At-b.pipAt > engine.Second:
		b.pipAt = line.At
	default:
		key := keyFor(b.game, lane)
		keys.OnBeat(2*line.At-b.pipAt, key, Others(key, lanesOf(b.game)...)...)
		b.pipAt = 0
	}
}

func (b *laneReader) Act(keys Keys) {
	if b.due != engine.NoAction && !b.rally && keys.Now() >= b.next {
		hurryAmong(keys, b.due, lanesOf(b.game)...)
		b.next = keys.Now() + b.gap
	}
}
