package ear

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

func defenceBots() roster {
	return roster{
		"slip-city":   func() Bot { return &defender{slips: true} },
		"iron-guard":  func() Bot { return &defender{dropsHands: true} },
		"rope-a-dope": func() Bot { return &defender{} },
		"blackout":    func() Bot { return &defender{} },
		"last-moment": func() Bot { return &lateBlocker{} },
	}
}

// defender answers each cue as the defence games' by-ear instructions say.
type defender struct {
	slips, dropsHands bool

	punching  bool
	thrown    int
	nextPunch engine.Millis
}

func (b *defender) Hear(heard Heard, keys Keys) {
	// In a game of slips a guard key does nothing, and stands for keeping still.
	const keepStill = engine.GuardHigh
	switch heard.Cue {
	case cue.ThreatHigh:
		if !b.slips {
			keys.Hurry(engine.GuardHigh, engine.GuardLow)
		}
	case cue.ThreatLow:
		keys.Hurry(engine.GuardLow, engine.GuardHigh)
	case cue.SlipNow:
		keys.Hurry(engine.Slip, keepStill)
	case cue.Feint:
		keys.Hurry(keepStill, engine.Slip)
	case cue.Block, cue.TookGraze, cue.TookHit:
		if b.dropsHands {
			keys.Hurry(engine.Slip, engine.GuardHigh, engine.GuardLow)
		}
	case defence.StepLeft:
		keys.Hurry(engine.Left, engine.Right)
	case defence.StepRight:
		keys.Hurry(engine.Right, engine.Left)
	case cue.Opening, defence.Closing:
		b.punching = heard.Cue == cue.Opening
	}
}

func (b *defender) Act(keys Keys) {
	if !b.punching || keys.Now() < b.nextPunch {
		return
	}
	if b.thrown++; b.thrown%2 == 1 {
		keys.Hurry(engine.Cross, engine.Hook, engine.Jab)
		b.nextPunch = keys.Now() + 750
	} else {
		keys.Hurry(engine.Hook, engine.Cross, engine.Jab)
		b.nextPunch = keys.Now() + engine.Second
	}
}

// lateBlocker takes the tempo from the first two ticks, and guards on the fourth.
type lateBlocker struct {
	guard     engine.Action
	ticks     int
	firstTick engine.Millis
}

func (b *lateBlocker) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case cue.ThreatHigh:
		b.guard, b.ticks = engine.GuardHigh, 0
	case cue.ThreatLow:
		b.guard, b.ticks = engine.GuardLow, 0
	case defence.CountIn:
		switch b.ticks++; b.ticks {
		case 1:
			b.firstTick = heard.At
		case 2:
			keys.OnBeat(heard.At+2*(heard.At-b.firstTick), b.guard)
		}
	}
}

func (*lateBlocker) Act(Keys) {}
