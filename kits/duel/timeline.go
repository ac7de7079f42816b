package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// In ticks.
const (
	timelineLength = int(3000 / engine.Tick)
	// With both boxers at rest for this long the timeline stops, to be studied.
	timelineLull = int(400 / engine.Tick)
)

// doing is what the timeline shows of a boxer on one tick.
type doing uint8

const (
	resting doing = iota
	guardingHigh
	guardingLow
	telling
	startingUp
	striking
	recovering
	slipping
	stunned
)

func doingOf(boxer *combat.Boxer) doing {
	if boxer.Phase == combat.Idle {
		return [...]doing{combat.NoHeight: resting, combat.High: guardingHigh, combat.Low: guardingLow}[boxer.Guard]
	}
	return [...]doing{
		combat.Tell: telling, combat.Startup: startingUp, combat.Active: striking, combat.Recovery: recovering,
		combat.Slipping: slipping, combat.SlipRecovery: recovering, combat.Stunned: stunned, combat.Down: stunned,
	}[boxer.Phase]
}

// timeline is what both boxers did in the latest exchange. Its ticks are the tape's.
type timeline struct {
	lanes      [2][timelineLength]doing // rings
	start, end int
	lull       int // ticks since either boxer was busy
}

// note follows each tick. The timeline starts afresh with the first move after a
// lull, or with a tell that would soon run off its end, and otherwise scrolls.
// It never stops while a press is awaited.
func (t *timeline) note(bout *combat.Bout, tick int, awaited bool) {
	yours, theirs := doingOf(&bout.Boxers[combat.Player]), doingOf(&bout.Boxers[combat.Opponent])
	stopped := t.end == 0 || t.end < tick || t.lull >= timelineLull && !awaited
	if max(yours, theirs) < telling {
		if t.lull++; stopped {
			return
		}
	} else {
		newTell := theirs == telling && t.end > 0 && t.at(combat.Opponent, t.end-1) != telling
		if t.lull = 0; stopped || newTell && tick-t.start > timelineLength/2 {
			t.start = tick
		}
	}
	t.lanes[combat.Player][tick%timelineLength], t.lanes[combat.Opponent][tick%timelineLength] = yours, theirs
	t.end = tick + 1
	t.start = max(t.start, t.end-timelineLength)
}

func (t *timeline) at(side combat.Side, tick int) doing { return t.lanes[side][tick%timelineLength] }

// spanEnd returns the tick on which a boxer stops what they were doing on another.
func (t *timeline) spanEnd(side combat.Side, from int) int {
	to := from + 1
	for to < t.end && t.at(side, to) == t.at(side, from) {
		to++
	}
	return to
}
