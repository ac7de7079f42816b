// Package skiprope is keeping time while thinking ahead: each trick is called
// three beats before it is due.
package skiprope

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Game returns Skip Rope.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "skip-rope", Title: "Skip Rope", Trains: "Footwork",
		Pitch:        "Skip the sun up, through every double-under and crossover that is called.",
		Instructions: instructions(),
		ByEar:        byEar(),
		TapAction:    engine.Slip,
		Cues:         append(rhythm.Specs(rhythm.Beat, rhythm.CallDouble, rhythm.CallCross), cues()...),
		Medals:       engine.Medals{Bronze: 6700, Silver: 13500, Gold: 21000},
		Basics: []engine.Basic{
			engine.Answered(rhythm.Beat, engine.Slip),
			engine.Answered(rhythm.CallDouble),
			engine.Answered(rhythm.CallCross, engine.Cross),
		},
	}
	return rhythm.Define(about, rhythm.Rules{
		Moves: []engine.Control{
			{Action: engine.Slip, Label: "Jump"},
			{Action: engine.Cross, Label: "{@the arms, in skipping}Cross"},
		},
		Unit: "Set", Graded: true, Lead: 1900, WarmUp: 2 * setBeats,
		Contact: hop, Mark: engine.Point{X: laneX - 20, Y: laneY - 80}, New: newRope,
		Rounds: []rhythm.Round{
			{Title: "First light", Intro: "Press {slip} on each beat. Doubles are coming."},
			{Title: "Sunrise", Intro: "Now crossovers too, with {cross}."},
			{Title: "Full sun", Intro: "Faster, and the calls overlap."},
		},
	})
}

const (
	countIn, setBeats = 4, 52
	firstCall         = 10 // the beats before it are plain
	callLead          = 3  // beats
	laneX, laneY      = 560, 400
)

// A set may call a trick once in every few beats.
var sets = [...]struct {
	beat           engine.Millis
	every          int
	calls, crosses engine.Percent
}{
	{beat: 620, every: 8, calls: 100},
	{beat: 550, every: 4, calls: 80, crosses: 60},
	{beat: 490, every: 2, calls: 55, crosses: 50},
}

type rope struct {
	*rhythm.Play
	called [setBeats + callLead]engine.Cue // the trick due on each beat
}

func newRope(p *rhythm.Play) rhythm.Hooks {
	r := &rope{Play: p}
	return rhythm.Hooks{Compose: r.compose, Draw: r.draw}
}

func (r *rope) compose(from engine.Millis) engine.Millis {
	set, count := sets[r.Round], r.Phrase
	if count == setBeats {
		return 0
	}
	beat := engine.Divide(set.beat, r.Difficulty.Speed)
	r.Schedule(from, engine.Event{Cue: rhythm.Beat})
	r.called[count+callLead] = ""
	mayCall := count >= firstCall && count%set.every == 0 && count+callLead < setBeats
	if mayCall && r.Rand.Chance(engine.Scale(set.calls, r.Difficulty.SpawnRate)) {
		call := rhythm.CallDouble
		if r.Rand.Chance(set.crosses) {
			call = rhythm.CallCross
		}
		r.called[count+callLead] = call
		r.Schedule(from, engine.Event{Cue: call, At: engine.Point{X: 790, Y: 200}})
	}

	switch r.called[count] {
	case rhythm.CallCross:
		r.Add(rhythm.Note{At: from, Action: engine.Cross, Label: "{@the arms, in skipping}CROSS", Fault: noCross})
	case rhythm.CallDouble:
		r.Add(rhythm.Note{At: from, Action: engine.Slip, Label: "DOUBLE"})
		r.Add(rhythm.Note{At: from + beat/2, Action: engine.Slip, Pitch: 7, Fault: noDouble})
	default:
		r.Add(rhythm.Note{At: from, Action: engine.Slip, Demo: count < countIn})
	}
	return beat
}
