package balance

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// keyboard draws presses at random from one game's controls.
type keyboard struct {
	rand *engine.Rand
	keys []engine.Action
}

func newKeyboard(game engine.Definition, rand *engine.Rand) keyboard {
	board := keyboard{rand: rand}
	for _, control := range game.Controls {
		board.keys = append(board.keys, control.Action)
	}
	return board
}

// orNone returns NoAction, and those of the keys that the game uses.
func (k keyboard) orNone(keys ...engine.Action) []engine.Action {
	unused := func(key engine.Action) bool { return !slices.Contains(k.keys, key) }
	return append([]engine.Action{engine.NoAction}, slices.DeleteFunc(keys, unused)...)
}

// press is any key, at most this late. A step or a guard is usually kept down for a while.
func (k keyboard) press(latest engine.Millis) bots.Press {
	press := bots.Press{Key: pick(k.rand, k.keys), After: rounded(k.rand.Span(0, latest))}
	if press.Key <= engine.GuardLow && k.rand.Chance(75) {
		press.For = rounded(k.rand.Span(100, longestPress))
	}
	return press
}

// varied changes one thing about a press.
func (k keyboard) varied(press bots.Press) bots.Press {
	const mostShift = 300
	switch {
	case k.rand.Chance(25):
		other := k.press(0)
		press.Key, press.For = other.Key, other.For
	case press.For > 0 && k.rand.Chance(40):
		press.For = k.nudged(press.For, mostShift)
	default:
		press.After = k.nudged(press.After, mostShift)
	}
	return press
}

// nudged moves a time by at most so much, and usually by far less.
func (k keyboard) nudged(time, most engine.Millis) engine.Millis {
	most = k.rand.Span(grain, max(most, grain))
	return rounded(max(time+k.rand.Span(-most, most), 0))
}

// grain is the finest difference in time that the search tries.
const grain engine.Millis = 10

func rounded(time engine.Millis) engine.Millis { return (time + grain/2) / grain * grain }

func pick[T any](rand *engine.Rand, among []T) T { return among[rand.Below(len(among))] }
