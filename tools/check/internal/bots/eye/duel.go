package eye

import (
	"github.com/boxingarcade/boxingarcade/combat"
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
		"counter-puncher":   func() Bot { return &boxer{countersOnly: true} },
		"glass-jaw":         plain,
		"last-one-standing": plain,
		"rooftop-rumble":    plain,
	}
}

// boxer guards against each tell, answers a failed punch, and otherwise
// throws at whatever height is open.
type boxer struct {
	countersOnly bool

	guard     engine.Action
	defending engine.Millis // until when
	busyUntil engine.Millis
}

func (b *boxer) See(glance Glance, hands Hands) {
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
	case b.countersOnly && phase != combat.Recovery:
	case gap > combat.Jab.Spec().Reach || !open || !rested:
	case glance.HUD["player-meter"].Fill == 100 && phase == combat.Recovery:
		b.throw(combat.Surge, hands)
	case phase == combat.Recovery || phase == combat.Active:
		b.throw(combat.Cross, hands)
	default:
		b.throw(combat.Jab, hands)
	}
}

func (b *boxer) read(seen engine.Cue, hands Hands) {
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

func (b *boxer) throw(punch combat.Punch, hands Hands) {
	spec := punch.Spec()
	hands.Tap(punch.Action())
	b.busyUntil = hands.Now() + spec.Startup + spec.Active + spec.Recovery
}

// pupil throws the punch on the coach's slate, and then boxes back.
type pupil struct{ boxer }

func (b *pupil) See(glance Glance, hands Hands) {
	lesson, _ := glance.Find("lesson")
	punch := combat.Punch(lesson.Value) // the punches are taught in the table's order
	switch {
	case punch > combat.Uppercut:
		b.countersOnly = true
		b.boxer.See(glance, hands)
	case punch == combat.NoPunch || hands.Now() < b.busyUntil:
		hands.Hold(engine.Right)
	default:
		b.throw(punch, hands)
	}
}
