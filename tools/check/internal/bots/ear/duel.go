package ear

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

func duelBots() roster {
	plain := func() Bot { return &boxer{} }
	return roster{
		"neon-boxer":        plain,
		"first-lesson":      func() Bot { return &pupil{} },
		"title-run":         plain,
		"the-distance":      plain,
		"counter-puncher":   func() Bot { return &counterer{} },
		"glass-jaw":         plain,
		"last-one-standing": plain,
		"rooftop-rumble":    plain,
	}
}

// offerRead is how long an offer takes to be read out.
const offerRead = 6 * engine.Second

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
	if strings.Contains(heard.Speech, "Press left for") {
		keys.OnBeat(now+offerRead, engine.Left)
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

// counterer draws a punch with a jab, slips it on the tick, and answers the chime.
type counterer struct{ busyUntil engine.Millis }

func (b *counterer) Hear(heard Heard, keys Keys) {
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

func (*counterer) Act(Keys) {}

// pupil does what the coach last said. A headless session calls each key by
// the name of its action.
type pupil struct {
	told string
	next engine.Millis
}

func (b *pupil) Hear(heard Heard, keys Keys) {
	if heard.Speech != "" {
		b.told = heard.Speech
	}
	switch heard.Cue {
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

func (b *pupil) Act(keys Keys) {
	if keys.Now() < b.next || strings.Contains(b.told, "Block me") {
		return
	}
	b.next = keys.Now() + 2*engine.Second
	if strings.Contains(b.told, "with right") {
		keys.Tap(engine.Right)
	}
	for punch := engine.Jab; punch <= engine.Uppercut; punch++ {
		if strings.HasSuffix(b.told, "ress "+punch.String()+".") {
			keys.OnBeat(keys.Now()+400, punch)
		}
	}
}
