package gamebots

import (
	"github.com/boxingarcade/boxingarcade/combat"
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

// lessonWatcher throws the punch on the coach's slate, and then boxes back.
type lessonWatcher struct {
	duellist  bots.Watcher
	busyUntil engine.Millis
}

func (b *lessonWatcher) See(glance bots.Glance, hands bots.Hands) {
	lesson, _ := glance.Find("lesson")
	punch := combat.Punch(lesson.Value) // the punches are taught in the table's order
	switch {
	case punch > combat.Uppercut:
		b.duellist.See(glance, hands)
	case punch == combat.NoPunch || hands.Now() < b.busyUntil:
		hands.Hold(engine.Right)
	default:
		spec := punch.Spec()
		hands.Tap(punch.Action())
		b.busyUntil = hands.Now() + spec.Startup + spec.Active + spec.Recovery
	}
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
			b.step++
		}
	case cue.ThreatHigh:
		keys.Hurry(engine.GuardHigh, engine.GuardLow)
	case cue.ThreatLow:
		keys.Hurry(engine.GuardLow, engine.GuardHigh)
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.GuardHigh)
	case cue.Opening:
		keys.Hurry(engine.Jab, engine.Cross)
	}
}

func (b *lessonListener) Act(keys bots.Keys) {
	punch := combat.Punch(b.step)
	if keys.Now() < b.next || punch > combat.Uppercut {
		return
	}
	b.next = keys.Now() + 2*engine.Second
	keys.Tap(engine.Right)
	if punch != combat.NoPunch {
		keys.TapAt(keys.Now()+400, punch.Action())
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
