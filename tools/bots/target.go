package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// targetWatcher punches each target's lane, and waits to see what that did.
type targetWatcher struct {
	lanes  []engine.Action
	thrown [4]engine.Millis
	next   engine.Millis
}

func (w *targetWatcher) See(glance Glance, hands Hands) {
	const punchGap = 200
	for _, tag := range glance.Tags {
		if tag.Name == "target" && glance.At > w.thrown[tag.Value]+punchGap && hands.Now() >= w.next {
			hurryAmong(hands, w.lanes[tag.Value], w.lanes...)
			w.thrown[tag.Value], w.next = hands.Now(), hands.Now()+punchGap
		}
	}
}

func targetListenerFor(game engine.Definition) Listener {
	switch {
	case len(calledMoves(game)) > 0:
		return calledPunchListener{}
	case hasCue(game, target.Away):
		return &rallyListener{}
	case hasCue(game, target.Closing):
		return &openingListener{}
	case hasHeavy(game):
		return &loadListener{thrownAt: map[engine.Action]engine.Millis{}}
	default:
		return &pingListener{}
	}
}

// hasHeavy reports whether a game's fourth control is a heavy swing, and not a lane.
func hasHeavy(game engine.Definition) bool {
	return hasControl(game, engine.Uppercut) && len(calledMoves(game)) == 0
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

// hurryAmong taps one of some keys in a hurry, and may stray to any other.
func hurryAmong(keys Keys, meant engine.Action, among ...engine.Action) {
	keys.Hurry(meant, Others(meant, among...)...)
}

func threeLanes() []engine.Action { return []engine.Action{engine.Jab, engine.Cross, engine.Hook} }

// lanesOf returns the key of each of a game's lanes.
func lanesOf(game engine.Definition) []engine.Action {
	if hasHeavy(game) {
		return threeLanes()
	}
	return keysOf(game)
}

// calledPunchListener throws each punch as it is called.
type calledPunchListener struct{}

func (calledPunchListener) Act(Keys) {}

func (calledPunchListener) Hear(heard Heard, keys Keys) {
	for move := sequence.Jab; move <= sequence.Uppercut; move++ {
		if heard.Cue == move.Call() {
			hurryAmong(keys, move.Answer(), engine.Jab, engine.Cross, engine.Hook, engine.Uppercut)
		}
	}
}

// pingListener owes a punch for each ping. A trill is a pad to hit first.
type pingListener struct {
	owed []engine.Action
	next engine.Millis
}

func (l *pingListener) Hear(heard Heard, _ Keys) {
	switch heard.Cue {
	case target.Appears:
		l.owed = append(l.owed, laneOf(heard))
	case target.Urgent:
		l.owed = slices.Insert(l.owed, 0, laneOf(heard))
	case cue.Bell:
		l.owed = nil
	}
}

func (l *pingListener) Act(keys Keys) {
	const punchGap = 320
	if keys.Now() >= l.next && len(l.owed) > 0 {
		hurryAmong(keys, l.owed[0], threeLanes()...)
		l.owed, l.next = l.owed[1:], keys.Now()+punchGap
	}
}

// loadListener owes a punch for each ping too. A trill is a target that a heavy
// punch would reach, for two of the punches owed to it.
type loadListener struct {
	owed, low []engine.Action
	thrownAt  map[engine.Action]engine.Millis
	next      engine.Millis
}

func (l *loadListener) Hear(heard Heard, _ Keys) {
	switch lane := laneOf(heard); heard.Cue {
	case target.Appears:
		l.owed = append(l.owed, lane)
	case target.Urgent:
		if !slices.Contains(l.owed, lane) && l.thrownAt[lane] < heard.At { // a punch must have gone astray
			l.owed = slices.Insert(l.owed, 0, lane)
		}
		l.low = append(l.low, lane)
	case cue.Bell:
		l.owed, l.low = nil, nil
	}
}

func (l *loadListener) Act(keys Keys) {
	const punchGap, heavyGap, worthASwing = 250, 900, 4
	if keys.Now() < l.next || len(l.owed) == 0 {
		return
	}
	l.low = slices.DeleteFunc(l.low, func(lane engine.Action) bool { return !slices.Contains(l.owed, lane) })
	if left := l.afterHeavy(); len(l.owed)-len(left) >= worthASwing {
		keys.Hurry(engine.Uppercut, threeLanes()...)
		l.owed, l.next = left, keys.Now()+heavyGap
		return
	}
	hurryAmong(keys, l.owed[0], threeLanes()...)
	l.thrownAt[l.owed[0]] = keys.Now()
	l.owed, l.next = l.owed[1:], keys.Now()+punchGap
}

// afterHeavy returns what would still be owed after a heavy punch.
func (l *loadListener) afterHeavy() []engine.Action {
	left := slices.Clone(l.owed)
	for _, lane := range slices.Concat(l.low, l.low) {
		if i := slices.Index(left, lane); i >= 0 {
			left = slices.Delete(left, i, i+1)
		}
	}
	return left
}

// openingListener pounds a target from its ping to its siren. Only the first
// punch is a choice: the rest repeat it.
type openingListener struct {
	key  engine.Action
	next engine.Millis
}

const poundingGap = 220

func (l *openingListener) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case target.Appears:
		l.key, l.next = laneOf(heard), keys.Now()+poundingGap
		hurryAmong(keys, l.key, threeLanes()...)
	case target.Closing, cue.Bell:
		l.key = engine.NoAction
	}
}

func (l *openingListener) Act(keys Keys) {
	if l.key != engine.NoAction && keys.Now() >= l.next {
		keys.Tap(l.key)
		l.next = keys.Now() + poundingGap
	}
}

// rallyListener takes the beat from the twang and the first pip.
type rallyListener struct{ twang Heard }

func (*rallyListener) Act(Keys) {}

func (l *rallyListener) Hear(heard Heard, keys Keys) {
	switch {
	case heard.Cue == target.Appears:
		hurryAmong(keys, laneOf(heard), threeLanes()...)
	case heard.Cue == target.Away:
		l.twang = heard
	case heard.Cue == target.Beat && l.twang.Cue != "":
		keys.OnBeat(heard.At+2*(heard.At-l.twang.At), laneOf(heard), Others(laneOf(heard), threeLanes()...)...)
		l.twang = Heard{}
	}
}
