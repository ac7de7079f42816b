package gamebots

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// counterWatcher takes the opponent to be covered up, except as they recover from a punch.
type counterWatcher struct{ bots.Watcher }

func (w counterWatcher) See(glance bots.Glance, hands bots.Hands) {
	if them, _ := glance.Find("opponent"); combat.Phase(them.Value) != combat.Recovery {
		glance.Tags = append([]engine.Tag{{Name: "opponent-guard", Value: int(combat.High)}}, glance.Tags...)
	}
	w.Watcher.See(glance, hands)
}

// counterListener draws a punch with a jab, slips it on the tick, and answers the chime.
type counterListener struct{ busyUntil engine.Millis }

func (b *counterListener) Hear(heard bots.Heard, keys bots.Keys) {
	now := keys.Now()
	switch heard.Cue {
	case cue.ThreatHigh, cue.ThreatLow, cue.Breath:
		b.busyUntil = now + 2*engine.Second
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.GuardHigh)
	case cue.Opening:
		keys.OnBeat(now+150, engine.Cross)
	case cue.OutOfReach:
		keys.Tap(engine.Right)
	case cue.InReach, cue.InClose:
		if now >= b.busyUntil {
			keys.Tap(engine.Jab)
			b.busyUntil = now + 3*engine.Second
		}
	}
}

func (*counterListener) Act(bots.Keys) {}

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
