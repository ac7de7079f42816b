package balance

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

const (
	mostKeys                    = 5 // of a loop, held or timed
	shortestLoop  engine.Millis = 120
	longestLoop   engine.Millis = 6 * engine.Second
	longestPress  engine.Millis = 1500
	mashingPeriod engine.Millis = 130
	chordPeriod   engine.Millis = 500
)

// loops is the family of blind loops in one game.
type loops struct{ keyboard }

// openers are the loops that anyone would try first: standing in each stance,
// mashing each key, and striking several keys at once.
func (l loops) openers() (first []bots.Strategy) {
	for _, step := range l.orNone(engine.Left, engine.Right) {
		for _, guard := range l.orNone(engine.GuardHigh, engine.GuardLow) {
			if held := withoutNone(step, guard); len(held) > 0 {
				first = append(first, bots.Loop{Held: held})
			}
		}
	}
	for _, key := range l.keys {
		first = append(first, bots.Loop{Every: mashingPeriod, Presses: []bots.Press{{Key: key}}})
	}
	for from := range max(len(l.keys)-1, 0) {
		chord := bots.Loop{Every: chordPeriod}
		for _, key := range l.keys[from:] {
			chord.Presses = append(chord.Presses, bots.Press{Key: key})
		}
		first = append(first, tidied(chord))
	}
	return first
}

func (l loops) invent() bots.Strategy {
	loop := bots.Loop{Held: l.stance(), Every: l.period(), ByEar: l.rand.Chance(50)}
	for range 1 + min(l.rand.Below(mostKeys), l.rand.Below(mostKeys)) {
		loop.Presses = append(loop.Presses, l.press(loop.Every))
	}
	return tidied(loop)
}

func (l loops) vary(parent bots.Strategy) bots.Strategy {
	loop := parent.(bots.Loop)
	loop.Presses = slices.Clone(loop.Presses)
	if len(loop.Presses) == 0 {
		loop.Every = l.period()
		loop.Presses = append(loop.Presses, l.press(loop.Every))
		return tidied(loop)
	}
	switch i := l.rand.Below(len(loop.Presses)); l.rand.Below(9) {
	case 0:
		loop.Held = l.stance()
	case 1:
		loop.ByEar = !loop.ByEar
	case 2:
		loop.Presses = append(loop.Presses, l.press(loop.Every))
	case 3:
		loop.Presses[i] = l.press(loop.Every)
	case 4:
		if len(loop.Presses) > 1 {
			loop.Presses = slices.Delete(loop.Presses, i, i+1)
		}
	case 5, 6:
		loop.Every = engine.Clamp(l.nudged(loop.Every, loop.Every/4), shortestLoop, longestLoop)
	default:
		loop.Presses[i] = l.varied(loop.Presses[i])
	}
	return tidied(loop)
}

// stance is a step, a guard, both or neither.
func (l loops) stance() []engine.Action {
	return withoutNone(
		pick(l.rand, l.orNone(engine.Left, engine.Right)), pick(l.rand, l.orNone(engine.GuardHigh, engine.GuardLow)))
}

// period favours short loops.
func (l loops) period() engine.Millis {
	return rounded(l.rand.Span(shortestLoop, l.rand.Span(shortestLoop, longestLoop)))
}

// tidied keeps a loop to its number of keys, and its presses in order and within its period.
func tidied(loop bots.Loop) bots.Loop {
	loop.Presses = loop.Presses[:min(len(loop.Presses), mostKeys-len(loop.Held))]
	for i := range loop.Presses {
		loop.Presses[i].After %= loop.Every
		loop.Presses[i].For = min(loop.Presses[i].For, loop.Every)
	}
	slices.SortStableFunc(loop.Presses, func(a, b bots.Press) int { return cmp.Compare(a.After, b.After) })
	return loop
}

func withoutNone(keys ...engine.Action) []engine.Action {
	return slices.DeleteFunc(keys, func(key engine.Action) bool { return key == engine.NoAction })
}
