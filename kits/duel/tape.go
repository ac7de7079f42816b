package duel

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// In ticks.
const (
	leadIn    = int(1100 / engine.Tick) // shown before the last blow
	aftermath = int(1000 / engine.Tick) // recorded after the fall
	// A blow longer than this before a fall did not cause it.
	longestStagger = int(700 / engine.Tick)
	snapshotEvery  = 128
	tapeLength     = snapshotEvery + leadIn + longestStagger + aftermath

	mostSnapshots = 32
)

// tape holds the last three seconds of a bout as its commands, with snapshots
// to start from. It is a pair of rings, so recording allocates nothing. It
// stops a moment after a fall, and so outlasts the count.
type tape struct {
	ticks     [tapeLength]tapeTick
	snapshots [mostSnapshots]snapshot
	length    int // ticks recorded, including those since overwritten
	taken     int // snapshots, likewise

	rolling bool        // through the Step that is under way
	left    combat.Bout // as the latest Step left it
	fallen  int         // ticks recorded with a boxer down
	blows   [2]blow     // each boxer's latest punch that touched
}

// tapeTick is what went into one Step. The ring is here because a game may
// move it on every tick.
type tapeTick struct {
	commands [2]combat.Command
	ring     combat.Ring
}

// snapshot is the bout just before a tick.
type snapshot struct {
	tick int
	bout combat.Bout
	// edited marks a change that no command made: a twist's, or a fall. These
	// are the only snapshots that a replay reads once it has begun.
	edited bool
}

type blow struct {
	combat.Event
	tick int
	x    engine.Fixed // of the boxer who took it
}

func (b blow) struck() bool { return b.Punch != combat.NoPunch }

func (t *tape) erase() { t.length, t.taken, t.fallen, t.blows = 0, 0, 0, [2]blow{} }

// before and after go round each [combat.Bout.Step].
func (t *tape) before(bout *combat.Bout, player, opponent combat.Command) {
	if t.rolling = t.fallen < aftermath; !t.rolling {
		return
	}
	if anyoneDown(bout) {
		t.fallen++
	}
	edited := bout.Boxers != t.left.Boxers || bout.Freeze != t.left.Freeze
	if edited || t.length%snapshotEvery == 0 {
		t.snapshots[t.taken%mostSnapshots] = snapshot{tick: t.length, bout: *bout, edited: edited}
		t.taken++
	}
	t.ticks[t.length%tapeLength] = tapeTick{commands: [2]combat.Command{player, opponent}, ring: bout.Ring}
}

func (t *tape) after(bout *combat.Bout, events []combat.Event) {
	if !t.rolling {
		return
	}
	for _, event := range events {
		if event.Touched() && t.fallen == 0 {
			t.blows[event.By] = blow{Event: event, tick: t.length, x: bout.Boxers[event.By.Other()].X}
		}
	}
	t.left = *bout
	t.length++
}

func isDown(bout *combat.Bout, side combat.Side) bool { return bout.Boxers[side].Phase == combat.Down }

func anyoneDown(bout *combat.Bout) bool {
	return isDown(bout, combat.Player) || isDown(bout, combat.Opponent)
}

// knockout returns the blow that floored a boxer. If none did, it has no Punch,
// and marks the fall itself.
func (t *tape) knockout(loser combat.Side) blow {
	fall, last := t.length-t.fallen, t.blows[loser.Other()]
	if !last.struck() || fall-last.tick > longestStagger {
		return blow{Event: combat.Event{By: loser.Other()}, tick: fall, x: t.left.Boxers[loser].X}
	}
	return last
}

// playhead is a place on a tape.
type playhead struct {
	tick     int
	snapshot int // the first that is not yet behind it
}

// seek sets the bout to how it was before a tick, or as near to that as the
// tape goes back.
func (t *tape) seek(bout *combat.Bout, tick int) playhead {
	from := t.taken - 1
	for from > max(t.taken-mostSnapshots, 0) && t.snapshots[from%mostSnapshots].tick > tick {
		from--
	}
	start := &t.snapshots[from%mostSnapshots]
	*bout = start.bout
	head := playhead{tick: start.tick, snapshot: from + 1}
	for head.tick < tick {
		t.play(bout, &head)
	}
	return head
}

// play runs the tick at the playhead through the rules again.
func (t *tape) play(bout *combat.Bout, head *playhead) []combat.Event {
	if next := &t.snapshots[head.snapshot%mostSnapshots]; head.snapshot < t.taken && next.tick == head.tick {
		if next.edited {
			*bout = next.bout
		}
		head.snapshot++
	}
	recorded := &t.ticks[head.tick%tapeLength]
	head.tick++
	bout.Ring = recorded.ring
	return bout.Step(recorded.commands[combat.Player], recorded.commands[combat.Opponent])
}
