package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// handsDownListener drops its guard after each punch, as Iron Guard asks.
type handsDownListener struct{ bots.Listener }

func (l handsDownListener) Hear(heard bots.Heard, keys bots.Keys) {
	if heard.Cue == cue.Block || heard.Cue == cue.TookGraze || heard.Cue == cue.TookHit {
		keys.Hurry(engine.Slip, engine.GuardHigh, engine.GuardLow)
	}
	l.Listener.Hear(heard, keys)
}

// guardFor returns the guard that stops a threat, or NoAction.
func guardFor(seen engine.Cue) engine.Action {
	return map[engine.Cue]engine.Action{cue.ThreatHigh: engine.GuardHigh, cue.ThreatLow: engine.GuardLow}[seen]
}

// lateBlockWatcher watches the ring close for a while, and guards when it expects
// the ring to reach its mark.
type lateBlockWatcher struct {
	guard engine.Action
	ring  closing
}

func (b *lateBlockWatcher) See(glance bots.Glance, hands bots.Hands) {
	for _, caption := range glance.Captions {
		if guard := guardFor(caption.Cue); guard != engine.NoAction {
			b.guard, b.ring = guard, closing{}
		}
	}
	if ring, shown := glance.Find("ring"); shown {
		if at, sure := b.ring.follow(glance.At, float64(ring.Value), hands.Skill()); sure {
			hands.OnBeat(at, b.guard, bots.Others(b.guard, engine.GuardHigh, engine.GuardLow)...)
		}
	}
}
