package bots

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// duelWatcher guards against each tell, answers a failed punch, and otherwise
// throws at whatever height is open.
type duelWatcher struct {
	guard     engine.Action
	defending engine.Millis // until when
	busyUntil engine.Millis
}

func (b *duelWatcher) See(glance Glance, hands Hands) {
	now := hands.Now()
	you, _ := glance.Find("player")
	them, _ := glance.Find("opponent")
	guard, _ := glance.Find("opponent-guard")
	gap := engine.Fixed(them.X-you.X) * engine.One

	for _, caption := range glance.Captions {
		b.read(caption.Cue, hands)
	}
	if _, offered := glance.Find("offer"); offered {
		hands.Hold()
		hands.Click(engine.StageWidth/4, engine.StageHeight/2)
		return
	}
	if now < b.defending {
		hands.Hold(b.guard)
		return
	}
	if gap > combat.Hook.Spec().Reach {
		hands.Hold(engine.Right)
	} else {
		hands.Hold()
	}
	if now < b.busyUntil {
		return
	}

	phase := combat.Phase(them.Value)
	open := phase != combat.Tell && phase != combat.Startup && combat.Height(guard.Value) != combat.High
	rested := glance.HUD["player-stamina"].Fill > 25
	switch {
	case combat.Phase(you.Value) == combat.Down:
		b.throw(combat.Jab, hands)
	case gap > combat.Jab.Spec().Reach || !open || !rested:
	case glance.HUD["player-meter"].Fill == 100 && phase == combat.Recovery:
		b.throw(combat.Surge, hands)
	case phase == combat.Recovery || phase == combat.Active:
		b.throw(combat.Cross, hands)
	default:
		b.throw(combat.Jab, hands)
	}
}

func (b *duelWatcher) read(seen engine.Cue, hands Hands) {
	switch seen {
	case cue.ThreatHigh, cue.ThreatUnblockable:
		b.guard, b.defending = engine.GuardHigh, hands.Now()+engine.Second
	case cue.ThreatLow:
		b.guard, b.defending = engine.GuardLow, hands.Now()+engine.Second
	case cue.SlipNow:
		hands.Tap(engine.Slip)
	case cue.Block, cue.Slip, cue.TheyWhiff, cue.TookHit, cue.TookCounter, cue.TookGraze, cue.Feint:
		b.defending = 0
	}
}

func (b *duelWatcher) throw(punch combat.Punch, hands Hands) {
	spec := punch.Spec()
	hands.Tap(punch.Action())
	b.busyUntil = hands.Now() + spec.Startup + spec.Active + spec.Recovery
}

// offerCue opens a choice between two cards.
var offerCue = duel.ChoiceCues()[0].Cue

// offerRead is how long an offer takes to be read out.
const offerRead = 6 * engine.Second

// duelListener follows a duel's by-ear instructions: step in until the pulse
// changes, guard by pitch, and punch on the chime.
type duelListener struct {
	busyUntil engine.Millis // until then it is defending or punching
	nextStep  engine.Millis
	restUntil engine.Millis
	answer    engine.Action // to the punch that is coming, once it has failed
	offered   bool          // a choice, which is about to be read out
	down      bool
	nextMash  engine.Millis
}

func (b *duelListener) Hear(heard Heard, keys Keys) {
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
	case offerCue:
		b.offered = true
	}
	if b.offered && heard.Speech {
		keys.TapAt(now+offerRead, engine.Left)
		b.offered = false
	}
	if heard.Cue == cue.OutOfReach {
		b.down = false // the pulse sounds only while boxing
	}
}

func (b *duelListener) Act(keys Keys) {
	if b.down && keys.Now() >= b.nextMash {
		keys.Tap(engine.Jab)
		b.nextMash = keys.Now() + 250
	}
}
