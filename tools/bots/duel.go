package bots

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// offerCue opens a choice between two cards.
var offerCue = duel.ChoiceCues()[0].Cue

const (
	offerRead = 6 * engine.Second // how long an offer takes to be read out
	// After a threat it waits this long, at most, to learn what came of it.
	longestAttack = 2 * engine.Second
	restTime      = 2 * engine.Second
	chastened     = 12 * engine.Second // for which it does not lead, after a feint has caught it
	tapGap        = 250
)

// duellist follows a duel's instructions: step in until in reach, guard by the
// threat, and punch at an opening. An expert also knows the roster's signatures,
// and changes its answer when it is told that it has been read.
type duellist struct {
	defendUntil engine.Millis
	busyUntil   engine.Millis // with its own punch
	restUntil   engine.Millis
	nextTap     engine.Millis

	answer      combat.Punch // to the attack that is coming, once it has failed
	second      combat.Punch // to follow the one that it is throwing
	varying     bool
	weakness    combat.Weakness // of the signature that is coming
	blowsLeft   int
	steppedBack bool

	charged, offered, down bool
}

func (b *duellist) Hear(heard Heard, keys Keys) {
	now := keys.Now()
	switch heard.Cue {
	case cue.ThreatHigh:
		b.defend(engine.GuardHigh, engine.GuardLow, combat.Jab, keys)
	case cue.ThreatLow:
		b.defend(engine.GuardLow, engine.GuardHigh, combat.Hook, keys)
	case cue.ThreatUnblockable:
		b.defend(engine.NoAction, engine.NoAction, combat.Cross, keys)
	case cue.SlipNow:
		if b.weakness != combat.WeakToPunch {
			keys.Hurry(engine.Slip, engine.GuardHigh)
		}
	case cue.TookHit, cue.TookCounter, cue.TookGraze, cue.Feint:
		b.defendUntil = min(b.defendUntil, now+tapGap)
	case cue.Opening:
		b.takeOpening(keys)
	case cue.TheyReel, cue.Showboat:
		b.unload(keys)
	case cue.TheyOpen, cue.BrokeGuard:
		if now >= max(b.defendUntil, b.busyUntil, b.restUntil) {
			b.throw(combat.Jab, keys)
		}
	case cue.TheyRead:
		b.varying = keys.Skill() == Expert
	case cue.OutOfReach:
		if b.down = false; now >= max(b.defendUntil, b.nextTap) { // the pulse sounds only while boxing
			keys.Tap(engine.Right)
			b.nextTap = now + tapGap
		}
	case cue.MeterFilled:
		b.charged = true
	case cue.Caught:
		b.restUntil = now + chastened
	case cue.Breath:
		b.restUntil = max(b.restUntil, now+restTime)
	case cue.YouGoDown:
		b.down = true
	case cue.Bell, cue.NotCharged:
		b.charged, b.blowsLeft = false, 0
	case offerCue:
		b.offered = true
	default:
		b.recognise(heard.Cue, keys)
	}
	if b.offered && heard.Speech {
		keys.TapAt(now+offerRead, engine.Left)
		b.offered = false
	}
}

func (b *duellist) Act(keys Keys) {
	switch now := keys.Now(); {
	case b.down && now >= b.nextTap:
		keys.Tap(engine.Jab)
		b.nextTap = now + tapGap
	case b.second != combat.NoPunch && now >= b.busyUntil:
		b.throw(b.second, keys)
	}
}

// recognise lets an expert know a signature by its herald.
func (b *duellist) recognise(heard engine.Cue, keys Keys) {
	for _, person := range art.Roster() {
		if heard != "" && heard == person.Herald() {
			b.defendUntil = keys.Now() + longestAttack
			if signature := person.Signature(); keys.Skill() == Expert {
				b.weakness, b.blowsLeft = signature.Weakness, len(signature.Blows)
			}
		}
	}
}

func (b *duellist) defend(guard, wrong engine.Action, answer combat.Punch, keys Keys) {
	b.defendUntil, b.answer, b.second = keys.Now()+longestAttack, answer, combat.NoPunch
	b.blowsLeft--
	b.steppedBack = b.blowsLeft == 0 && b.weakness == combat.WeakToStepBack
	switch {
	case b.steppedBack:
		keys.Hurry(engine.Left, guard)
		keys.TapAt(keys.Now()+tapGap, engine.Left)
	case b.blowsLeft == 0 && b.weakness == combat.WeakToPunch:
		b.throw(combat.Jab, keys)
	case guard != engine.NoAction:
		keys.Hurry(guard, wrong)
	}
	if b.blowsLeft < 0 {
		b.weakness = combat.NoWeakness
	}
}

func (b *duellist) takeOpening(keys Keys) {
	b.defendUntil = 0
	if b.varying {
		otherHeight := [...]combat.Punch{combat.High: combat.Hook, combat.Low: combat.Cross}
		b.answer, b.varying = otherHeight[b.answer.Spec().Height], false
	}
	b.throw(max(b.answer, combat.Jab), keys)
}

// unload spends a long opening: a Surge if it has one, and otherwise two punches.
func (b *duellist) unload(keys Keys) {
	b.defendUntil = 0
	if b.steppedBack {
		b.steppedBack, b.second, b.busyUntil = false, combat.Hook, keys.Now()+2*tapGap
		keys.Tap(engine.Right)
		keys.TapAt(keys.Now()+tapGap, engine.Right)
		return
	}
	heavy := combat.Hook
	if b.charged {
		heavy, b.charged = combat.Surge, false
	}
	if keys.Now() < b.busyUntil {
		b.second = heavy
		return
	}
	if b.throw(heavy, keys); heavy == combat.Hook && keys.Skill() > Novice {
		b.second = combat.Jab
	}
}

func (b *duellist) throw(punch combat.Punch, keys Keys) {
	spec := punch.Spec()
	keys.Hurry(punch.Action(), engine.Cross, engine.Uppercut)
	b.busyUntil, b.second = keys.Now()+spec.Startup+spec.Active+spec.Recovery+tapLength, combat.NoPunch
}
