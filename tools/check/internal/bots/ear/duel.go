package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func duelBots() roster {
	return roster{
		"neon-boxer": func() Bot { return &boxer{} },
	}
}

// boxer follows a duel's by-ear instructions: step in until the pulse
// changes, guard by pitch, and punch on the chime.
type boxer struct {
	busyUntil engine.Millis // until then it is defending or punching
	nextStep  engine.Millis
	restUntil engine.Millis
	answer    engine.Action // to the punch that is coming, once it has failed
	down      bool
	nextMash  engine.Millis
}

func (b *boxer) Hear(heard Heard, keys Keys) {
	now := keys.Now()
	switch heard.Cue {
	case cue.ThreatHigh:
		keys.Hurry(engine.GuardHigh, engine.GuardLow)
		b.answer, b.busyUntil = engine.Jab, now+engine.Second
	case cue.ThreatLow:
		keys.Hurry(engine.GuardLow, engine.GuardHigh)
		b.answer, b.busyUntil = engine.Cross, now+engine.Second
	case cue.ThreatUnblockable:
		b.answer, b.busyUntil = engine.Cross, now+engine.Second
	case cue.SlipNow:
		keys.Hurry(engine.Slip, engine.GuardHigh)
	case cue.Opening:
		keys.Hurry(b.answer, engine.Hook, engine.Uppercut)
		b.busyUntil = now + 400
	case cue.TheyOpen, cue.Hit, cue.Counter, cue.TheyLow:
		if now >= max(b.busyUntil, b.restUntil) {
			keys.Hurry(engine.Jab, engine.Cross, engine.Hook)
			b.busyUntil = now + 400
		}
	case cue.BrokeGuard:
		keys.Hurry(engine.Cross, engine.Jab, engine.Hook)
	case cue.OutOfReach:
		if now >= b.busyUntil && now >= b.nextStep {
			keys.Tap(engine.Right)
			b.nextStep = now + 250
		}
	case cue.Breath:
		b.restUntil = now + 3*engine.Second
	case cue.YouGoDown:
		b.down = true
	}
	if heard.Cue == cue.OutOfReach {
		b.down = false // the pulse sounds only while boxing
	}
}

func (b *boxer) Act(keys Keys) {
	if b.down && keys.Now() >= b.nextMash {
		keys.Tap(engine.Jab)
		b.nextMash = keys.Now() + 250
	}
}
