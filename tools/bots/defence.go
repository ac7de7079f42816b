package bots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

func defenceListenerFor(game engine.Definition) Listener {
	if hasCue(game, defence.CountIn) {
		return &countInListener{}
	}
	return &defenceListener{slips: !hasControl(game, engine.GuardHigh)}
}

// defenceListener answers each cue as the defence games' by-ear instructions say.
type defenceListener struct {
	slips bool

	punching  bool
	thrown    int
	nextPunch engine.Millis
}

func (b *defenceListener) Hear(heard Heard, keys Keys) {
	switch heard.Cue {
	case cue.ThreatHigh:
		if !b.slips {
			keys.Hurry(engine.GuardHigh, engine.GuardLow)
		}
	case cue.ThreatLow:
		keys.Hurry(engine.GuardLow, engine.GuardHigh)
	case cue.SlipNow:
		keys.Hurry(engine.Slip)
	case cue.Feint:
		keys.Hurry(engine.NoAction, engine.Slip)
	case defence.StepLeft:
		keys.Hurry(engine.Left, engine.Right)
	case defence.StepRight:
		keys.Hurry(engine.Right, engine.Left)
	case cue.Opening, defence.Closing:
		b.punching = heard.Cue == cue.Opening
	}
}

func (b *defenceListener) Act(keys Keys) {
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

// countInListener takes the tempo from the first two ticks, and guards on the fourth.
type countInListener struct {
	guard     engine.Action
	ticks     int
	firstTick engine.Millis
}

func (b *countInListener) Hear(heard Heard, keys Keys) {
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
			fourth := heard.At + 2*(heard.At-b.firstTick)
			keys.OnBeat(fourth, b.guard, Others(b.guard, engine.GuardHigh, engine.GuardLow)...)
		}
	}
}

func (*countInListener) Act(Keys) {}
