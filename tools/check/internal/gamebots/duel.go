package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// counterListener draws a punch with a jab, slips it on the tick, and answers
// the chime. It leaves a daze, a show and the distance to the stock bot.
type counterListener struct {
	bots.Listener
	busyUntil engine.Millis
}

func newCounterListener(game engine.Definition) *counterListener {
	return &counterListener{Listener: bots.ListenerFor(game)}
}

func (b *counterListener) Hear(heard bots.Heard, keys bots.Keys) {
	const patience = 3 * engine.Second
	switch now := keys.Now(); heard.Cue {
	case cue.ThreatHigh, cue.ThreatLow, cue.ThreatUnblockable, cue.Breath:
		b.busyUntil = now + patience
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.GuardHigh)
	case cue.Opening:
		keys.Hurry(engine.Cross, engine.Jab, engine.Uppercut)
	case cue.InReach, cue.InClose:
		if now >= b.busyUntil {
			keys.Tap(engine.Jab)
			b.busyUntil = now + patience
		}
	case cue.TheyReel, cue.Showboat, cue.OutOfReach:
		b.Listener.Hear(heard, keys)
	}
}

// lessonKeys has the key that each step of the lesson asks for unprompted, if any.
var lessonKeys = [...]engine.Action{
	0: engine.Right, 1: engine.Jab, 2: engine.Cross, 3: engine.Hook, 4: engine.Uppercut, 5: engine.Cross,
	gettingUp: engine.Jab, 12: engine.Cross, 13: engine.Special,
}

const countering, gettingUp = 10, 11

// lessonWatcher presses the key on the coach's slate, or else answers the coach's punches.
type lessonWatcher struct {
	duellist  bots.Watcher
	answering *lessonListener
	busyUntil engine.Millis
}

func (b *lessonWatcher) See(glance bots.Glance, hands bots.Hands) {
	lesson, _ := glance.Find("lesson")
	b.answering.step = lesson.Value
	switch key := lessonKeys[lesson.Value]; {
	case key == engine.NoAction:
		b.duellist.See(glance, hands)
	case key == engine.Right || hands.Now() < b.busyUntil:
		hands.Hold(engine.Right)
	default:
		hands.Tap(key)
		b.busyUntil = hands.Now() + lessonPace(lesson.Value)
	}
}

func lessonPace(step int) engine.Millis {
	if step == gettingUp {
		return 500
	}
	return 2 * engine.Second
}

// lessonListener knows the order of the lesson, and counts the high bell that ends each step.
type lessonListener struct {
	step int
	next engine.Millis
}

func (b *lessonListener) Hear(heard bots.Heard, keys bots.Keys) {
	switch heard.Cue {
	case cue.Bell:
		if heard.Pitch > 0 {
			b.step = min(b.step+1, len(lessonKeys)-1)
		}
	case cue.ThreatHigh:
		keys.Hurry(engine.GuardHigh, engine.GuardLow)
	case cue.ThreatLow:
		keys.Hurry(engine.GuardLow, engine.GuardHigh)
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.GuardHigh)
	case cue.Opening:
		if b.step == countering {
			keys.Hurry(engine.Jab, engine.Cross)
		}
	}
}

func (b *lessonListener) Act(keys bots.Keys) {
	key := lessonKeys[b.step]
	if keys.Now() < b.next || key == engine.NoAction {
		return
	}
	b.next = keys.Now() + lessonPace(b.step)
	keys.Tap(engine.Right)
	if key != engine.Right {
		keys.TapAt(keys.Now()+400, key)
	}
}

// lessonReader counts the steps by their titles on the threat line.
type lessonReader struct {
	lessonListener
	titles map[string]bool
}

func newLessonReader() *lessonReader { return &lessonReader{titles: map[string]bool{}} }

func (b *lessonReader) Read(line bots.Line, keys bots.Keys) {
	if line.Number == bots.ThreatLine && line.Text != "" && line.Cue == "" {
		b.titles[line.Text] = true
		b.step = len(b.titles) - 1
	}
	b.Hear(bots.Heard{Cue: line.Cue}, keys)
}
