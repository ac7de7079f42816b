// Package beatboxer is call and response: a rival plays each bar of a tune,
// and you punch it back.
package beatboxer

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/kits/music"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

// Game returns Beat Boxer.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "beat-boxer", Title: "Beat Boxer", Trains: "Rhythm",
		Pitch:        "Three tracks, one rival. She plays a bar, and you punch it back.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Cues:         slices.Concat(rhythm.Specs(rhythm.Beat), music.Specs(), cues()),
		Crowd:        true,
		Medals:       engine.Medals{Bronze: 4100, Silver: 8300, Gold: 13000},
		Basics: []engine.Basic{
			engine.Answered(rhythm.Beat),
			engine.Answered(chord),
			engine.Answered(rhythm.Miss),
		},
		Closeup: 720,
	}
	rules := rhythm.Rules{
		Moves: []engine.Control{
			{Action: engine.Jab, Label: "High"},
			{Action: engine.Cross, Label: "Middle"},
			{Action: engine.Hook, Label: "Low"},
		},
		Unit: "Track", Graded: true, Lead: 1600, WarmUp: 64,
		Contact: chord, Mark: engine.Point{X: 205, Y: 200}, New: newGig,
	}
	for _, track := range music.Tracks() {
		intro := text.Fill("{$style}. Listen, then punch it back.", track.Style)
		rules.Rounds = append(rules.Rounds, rhythm.Round{Title: track.Title, Intro: intro})
	}
	return rhythm.Define(about, rules)
}

var punches = [...]engine.Action{music.High: engine.Jab, music.Middle: engine.Cross, music.Low: engine.Hook}

type gig struct {
	*rhythm.Play
	tracks      []music.Track
	start, step engine.Millis // of the track's count-in, and of one step
}

func newGig(p *rhythm.Play) rhythm.Hooks {
	g := &gig{Play: p, tracks: music.Tracks()}
	return rhythm.Hooks{Compose: g.compose, Draw: g.draw}
}

// compose lays one step. After a bar of counting in, each phrase of the tune
// takes two bars: the rival's, then the player's.
func (g *gig) compose(from engine.Millis) engine.Millis {
	track := &g.tracks[g.Round]
	bar, step := g.Phrase/music.StepsPerBar-1, g.Phrase%music.StepsPerBar
	if g.Phrase == 0 {
		// A tune stands only half the difficulty's change of speed.
		g.start, g.step = from, engine.Divide(track.Step, (100+g.Difficulty.Speed)/2)
	}
	switch {
	case bar == 2*track.Phrases():
		return 0
	case bar >= 0:
		yours := bar%2 == 1
		track.Band(g.Run, from-g.Now(), bar, step, yours)
		if note, found := track.Tune(bar/2, step); found {
			g.Add(rhythm.Note{At: from, Action: punches[note.Register], Pitch: note.Pitch, Demo: !yours})
			if !yours {
				g.Schedule(from, note.Event())
			}
		}
	case step%2 == 0:
		g.Schedule(from, engine.Event{Cue: rhythm.Beat})
	}
	return g.step
}
