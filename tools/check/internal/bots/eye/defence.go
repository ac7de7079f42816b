package eye

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

func defenceBots() roster {
	return roster{
		"slip-city":   func() Bot { return &defender{slips: true} },
		"iron-guard":  func() Bot { return &defender{} },
		"rope-a-dope": func() Bot { return &defender{} },
		"blackout":    func() Bot { return &defender{} },
		"last-moment": func() Bot { return &lateBlocker{} },
	}
}

// guardFor returns the guard that stops a threat, or NoAction.
func guardFor(seen engine.Cue) engine.Action {
	return map[engine.Cue]engine.Action{cue.ThreatHigh: engine.GuardHigh, cue.ThreatLow: engine.GuardLow}[seen]
}

// defender holds a guard from each tell to its impact, turns and slips when
// told to, and fills an opening with crosses and hooks.
type defender struct {
	slips bool

	punching  bool
	thrown    int
	nextPunch engine.Millis
}

func (b *defender) See(glance Glance, hands Hands) {
	for _, caption := range glance.Captions {
		switch seen := caption.Cue; seen {
		case cue.ThreatHigh, cue.ThreatLow:
			if !b.slips {
				hands.Hold(guardFor(seen))
			}
		case cue.Block, cue.TookGraze, cue.TookHit:
			hands.Hold()
		case cue.SlipNow:
			hands.Tap(engine.Slip)
		case defence.StepLeft:
			hands.Tap(engine.Left)
		case defence.StepRight:
			hands.Tap(engine.Right)
		case cue.Opening, defence.Closing:
			b.punching = seen == cue.Opening
		}
	}
	if b.punching && hands.Now() >= b.nextPunch {
		hands.Tap([...]engine.Action{engine.Cross, engine.Hook}[b.thrown%2])
		b.nextPunch = hands.Now() + [...]engine.Millis{720, 980}[b.thrown%2]
		b.thrown++
	}
}

// lateBlocker watches the ring close for a while, and guards when it expects
// the ring to reach its mark.
type lateBlocker struct {
	guard   engine.Action // NoAction once it is planned
	first   engine.Tag
	firstAt engine.Millis
}

func (b *lateBlocker) See(glance Glance, hands Hands) {
	const nearlyClosed = 45 // pixels
	ring, shown := glance.Find("ring")
	for _, caption := range glance.Captions {
		if guard := guardFor(caption.Cue); guard != engine.NoAction {
			b.guard, b.first, b.firstAt = guard, ring, glance.At
		}
	}
	closed := b.first.Value - ring.Value
	if shown && b.guard != engine.NoAction && ring.Value <= nearlyClosed && closed > 0 {
		hands.OnBeat(glance.At+(glance.At-b.firstAt)*engine.Millis(ring.Value)/engine.Millis(closed), b.guard)
		b.guard = engine.NoAction
	}
}
