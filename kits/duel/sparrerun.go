package duel

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// In ticks.
const (
	finestShift  = int(10 / engine.Tick)
	searchStride = 4 * finestShift // narrower than any window that a person could hit
	longestShift = int(1500 / engine.Tick)
	longestWait  = int(2000 / engine.Tick) // for what comes of a press
)

// rerun answers "what if that key had been pressed sooner, or later?" by putting
// the last moments through the real rules again. So its figures hold whatever
// the rules are. Its ticks are the tape's.
type rerun struct {
	tape  *tape
	asked [tapeLength]combat.Command // by the player's keys
	bout  combat.Bout
}

// aim is what a press was meant to do.
type aim int

const (
	toFoil    aim = iota // block or slip the punch that is coming
	toLand               // land cleanly, without being hit first
	toCounter            // the same, as a counter
	toThrow              // throw a punch at all
)

// settledBy reports whether an event decides the attempt, and how. thrown is
// whether the player has begun a punch since the press.
func (a aim) settledBy(event combat.Event, thrown bool) (settled, met bool) {
	switch {
	case a == toThrow:
		return thrown, thrown
	case !event.Resolved():
		return false, false
	case event.By == combat.Opponent:
		foiled := event.Kind == combat.Blocked || event.Kind == combat.Slipped
		return a == toFoil || event.Touched() && !foiled, foiled
	default:
		return thrown && a != toFoil, event.Kind == combat.Countered || a == toLand && event.Clean()
	}
}

// yours returns what the player asked for on a tick. In time to come, they hold
// what they hold now.
func (r *rerun) yours(tick int) combat.Command {
	if last := r.tape.length - 1; tick > last {
		return combat.Command{Move: r.yours(last).Move, Guard: r.yours(last).Guard}
	}
	return r.asked[tick%tapeLength]
}

func (r *rerun) theirs(tick int) combat.Command {
	if last := r.tape.length - 1; tick > last {
		return combat.Command{Guard: r.theirs(last).Guard}
	}
	return r.tape.ticks[tick%tapeLength].commands[combat.Opponent]
}

// shifted is yours, had the press on one tick been made so many ticks later. A
// guard that rose or fell with the press goes with it.
func (r *rerun) shifted(tick, press, by int) combat.Command {
	command, pressed := r.yours(tick), r.yours(press)
	if pressed.Guard != r.yours(press-1).Guard {
		command.Guard = r.yours(max(tick-by, press-1)).Guard
	}
	if tick == press {
		command.Slip, command.Punch = false, combat.NoPunch
	}
	if tick == press+by {
		command.Slip, command.Punch = command.Slip || pressed.Slip, cmp.Or(pressed.Punch, command.Punch)
	}
	return command
}

// succeeds reports whether a press would have met its aim, so many ticks later.
func (r *rerun) succeeds(press, by int, goal aim) bool {
	from, thrown := min(press, press+by), false
	if from <= max(r.tape.length-tapeLength+snapshotEvery, 0) {
		return false // the tape does not go back so far
	}
	r.tape.seek(&r.bout, from)
	for tick := from; tick < press+by+longestWait; tick++ {
		command, frozen := stepIn(&r.bout, combat.Player, r.shifted(tick, press, by)), r.bout.Freeze > 0
		for _, event := range r.bout.Step(command, r.theirs(tick)) {
			thrown = thrown || event.Kind == combat.Thrown && event.By == combat.Player && tick >= press+by
			if settled, met := goal.settledBy(event, thrown); settled {
				return met
			}
		}
		if goal != toFoil && tick >= press+by && !frozen && r.bout.Boxers[combat.Player].Phase == combat.Idle {
			break // nothing has come of the punch
		}
	}
	return false
}

// correction returns the least shift that makes a failed press succeed, keeping
// it between two ticks, or zero if none does or there was no press.
func (r *rerun) correction(press, earliest, latest int, goal aim) int {
	for size := searchStride; size <= longestShift && press > 0; size += searchStride {
		for _, way := range [...]int{-1, 1} {
			at := press + way*size
			if at < earliest || way > 0 && at > latest || !r.succeeds(press, way*size, goal) {
				continue
			}
			for size > finestShift && r.succeeds(press, way*(size-finestShift), goal) {
				size -= finestShift
			}
			return way * size
		}
	}
	return 0
}

// toSpare returns how much later a press that foiled a punch could have come.
func (r *rerun) toSpare(press, impact int) int {
	good, bad := 0, (impact-press)/finestShift+1
	for bad-good > 1 {
		if middle := (good + bad) / 2; r.succeeds(press, middle*finestShift, toFoil) {
			good = middle
		} else {
			bad = middle
		}
	}
	return good * finestShift
}
