package duel

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	playerHealth = 100
	// A slip lasts this much longer for each point by which the timing window is over 100%.
	slipPerPercent engine.Millis = 9
	// Each bout of an endless ladder adds this to the opponent's power, times
	// the number of the lap, so that every run ends.
	endlessRamp engine.Percent = 14

	keenerAtTheTop = 30 // percent
)

// ladder is the contenders, and how far the player has climbed.
type ladder struct {
	contenders []Contender
	endless    bool
	rung       int // from 0
}

func (l *ladder) contender() *Contender { return &l.contenders[l.rung%len(l.contenders)] }

// atTheTop reports whether this is the last contender's first bout.
func (l *ladder) atTheTop() bool { return l.rung == len(l.contenders)-1 }

// climbed reports whether every contender has been beaten once.
func (l *ladder) climbed() bool { return l.rung >= len(l.contenders) }

// boxers returns the two who meet on this rung.
func (l *ladder) boxers(difficulty engine.Difficulty) (you, them combat.Boxer) {
	you, them = combat.NewBoxer(playerHealth), combat.NewBoxer(l.contender().Health)
	you.Power = difficulty.DamageDealt
	you.SlipTime += slipPerPercent * engine.Millis(max(difficulty.TimingWindow-100, 0))
	them.Power = engine.Scale(l.contender().Power, difficulty.DamageTaken)
	if l.endless {
		lap := 1 + l.rung/len(l.contenders)
		ramp := engine.Scale(endlessRamp, difficulty.RampRate) * engine.Percent(l.rung*lap)
		them.Power = engine.Scale(them.Power, 100+ramp)
	}
	return you, them
}

// ramped makes each rung keener than the last. The reaction window and the
// speed are promises, and stay as they are.
func (l *ladder) ramped(difficulty engine.Difficulty) engine.Difficulty {
	top := max(len(l.contenders)-1, 1)
	climbed := engine.Percent(keenerAtTheTop * min(l.rung, top) / top)
	ramp := 100 + engine.Scale(climbed, difficulty.RampRate)
	difficulty.Aggression = engine.Scale(difficulty.Aggression, ramp)
	difficulty.GuardRate = engine.Scale(difficulty.GuardRate, ramp)
	return difficulty
}

// characterCues returns the voices and tunes of everyone on a ladder.
func characterCues(ladder []Contender) []engine.CueSpec {
	cues := cue.Showmanship()
	for rung, contender := range ladder {
		name := contender.Person.Name()
		if !slices.ContainsFunc(ladder[:rung], func(c Contender) bool { return c.Person.Name() == name }) {
			cues = append(cues, contender.Person.Cues()...)
		}
	}
	return cues
}
