package rhythm

import "github.com/boxingarcade/boxingarcade/engine"

// Sweep is a marker that climbs steadily, to be stopped on its mark. It sounds
// four rising steps, and the mark falls where the fifth does.
type Sweep struct {
	Step   engine.Millis
	Window engine.Percent // of the usual timing windows
}

const (
	sweepSteps               = 4
	sweepGap   engine.Millis = 520
)

// counts caption a sweep's notes, as their pitches number them.
var counts = [sweepSteps + 1]string{"One", "Two", "Three", "Four", "Now"}

// Sweeps lays down a chain of sweeps that one action stops in turn, and
// returns its length. A press before a sweep's fourth note is free; the first
// one after it settles the sweep.
func (p *Play) Sweeps(from engine.Millis, action engine.Action, chain ...Sweep) engine.Millis {
	p.sweeps = p.sweeps[:0]
	at := from
	for i, sweep := range chain {
		for step, pitch := range [sweepSteps + 1]int{0, 4, 7, 12, 19} {
			p.Schedule(at+sweep.Step*engine.Millis(step), engine.Event{
				Cue: Climb, At: p.rules.Mark, Pitch: pitch, Caption: counts[step],
			})
		}
		run := sweep.Step * sweepSteps
		note := Note{
			At: at + run, Action: action, Pitch: 4 * i, Fault: unstopped, window: sweep.Window, sweep: i + 1, run: run,
		}
		p.Add(note)
		p.sweeps = append(p.sweeps, note)
		at += run + sweepGap
	}
	return at - from
}

// LeastGood is the [Play.Power] that good stops always reach. A chain of three
// with a miss in it never does.
const LeastGood engine.Percent = 75

// Power returns the strength of the latest chain of sweeps, and whether all of
// them have been settled. Each is worth 100 if perfect, from 95 down to
// [LeastGood] across the good window, and 10 if missed.
func (p *Play) Power() (power engine.Percent, settled bool) {
	const bestGood, missed = 95, 10
	for i := range p.sweeps {
		switch note := &p.sweeps[i]; note.grade {
		case WasPerfect:
			power += 100
		case WasGood:
			inner, outer := p.window(note, perfectWindow), p.leeway(note)
			beyond := engine.Percent(engine.Abs(note.offset) - inner)
			power += bestGood - (bestGood-LeastGood)*beyond/engine.Percent(outer-inner)
		case Missed:
			power += missed
		default:
			return 0, false
		}
	}
	return power / engine.Percent(max(len(p.sweeps), 1)), len(p.sweeps) > 0
}
