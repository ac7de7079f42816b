package ear

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

func targetBots() roster {
	return roster{
		"crate-crusher":  func() Bot { return &pingListener{gap: 260, heavy: true} },
		"weak-spot":      func() Bot { return &plateListener{} },
		"double-end-bag": func() Bot { return &bagListener{} },
		"focus-mitts":    func() Bot { return mittListener{} },
		"pad-panic":      func() Bot { return &pingListener{gap: 320} },
	}
}

// laneOf returns the key of the lane that a sound's pitch names.
func laneOf(heard Heard) engine.Action {
	switch {
	case heard.Pitch < 0:
		return engine.Jab
	case heard.Pitch > 0:
		return engine.Hook
	default:
		return engine.Cross
	}
}

// hurryAmong taps a key in a hurry, and may slip to any other up to last.
func hurryAmong(keys Keys, meant, last engine.Action) {
	var others []engine.Action
	for key := engine.Jab; key <= last; key++ {
		if key != meant {
			others = append(others, key)
		}
	}
	keys.Hurry(meant, others...)
}

// mittListener throws each punch as it is called.
type mittListener struct{}

func (mittListener) Act(Keys) {}

func (mittListener) Hear(heard Heard, keys Keys) {
	for move := sequence.Jab; move <= sequence.Uppercut; move++ {
		if heard.Cue == move.Call() {
			hurryAmong(keys, move.Answer(), engine.Uppercut)
		}
	}
}

// pingListener owes a punch for each ping. A trill is a pad to hit first or,
// with a heavy punch to hand, the moment to swing it.
type pingListener struct {
	gap   engine.Millis // between its punches
	heavy bool
	owed  []engine.Action
	next  engine.Millis
	swing bool
}

func (l *pingListener) Hear(heard Heard, _ Keys) {
	switch {
	case heard.Cue == target.Appears:
		l.owed = append(l.owed, laneOf(heard))
	case heard.Cue == target.Urgent && l.heavy:
		l.swing = true
	case heard.Cue == target.Urgent:
		l.owed = slices.Insert(l.owed, 0, laneOf(heard))
	case heard.Cue == target.Smash:
		l.swing = false
	case heard.Cue == cue.Bell:
		l.owed = nil
	}
}

func (l *pingListener) Act(keys Keys) {
	const heavyGap = 900
	switch {
	case keys.Now() < l.next:
	case l.swing:
		keys.Tap(engine.Uppercut)
		l.swing, l.next = false, keys.Now()+heavyGap
	case len(l.owed) > 0:
		hurryAmong(keys, l.owed[0], engine.Hook)
		l.owed, l.next = l.owed[1:], keys.Now()+l.gap
	}
}

// plateListener pounds a plate from its ping to its siren. Only the first
// punch is a choice: the rest repeat it.
type plateListener struct {
	key  engine.Action
	next engine.Millis
}

const poundingGap = 220

func (l *plateListener) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case target.Appears:
		l.key, l.next = laneOf(heard), keys.Now()+poundingGap
		hurryAmong(keys, l.key, engine.Hook)
	case target.Closing, cue.Bell:
		l.key = engine.NoAction
	}
}

func (l *plateListener) Act(keys Keys) {
	if l.key != engine.NoAction && keys.Now() >= l.next {
		keys.Tap(l.key)
		l.next = keys.Now() + poundingGap
	}
}

// bagListener takes the beat from the twang and the first pip.
type bagListener struct{ twang Heard }

func (*bagListener) Act(Keys) {}

func (l *bagListener) Hear(heard Heard, keys Keys) {
	switch {
	case heard.Cue == target.Appears:
		hurryAmong(keys, laneOf(heard), engine.Hook)
	case heard.Cue == target.Away:
		l.twang = heard
	case heard.Cue == target.Beat && l.twang.Cue != "":
		keys.OnBeat(heard.At+2*(heard.At-l.twang.At), laneOf(heard))
		l.twang = Heard{}
	}
}
