// Package starter is Starter, a game on the rhythm kit: see docs/kits/rhythm.md.
package starter

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

const (
	countIn  = 4 // beats
	setBeats = 28
)

// beats holds the length of a beat in each set.
var beats = [...]engine.Millis{700, 560}

// Game returns Starter.
func Game() engine.Definition {
	about := engine.Definition{
		Name:         "starter",
		Title:        "Starter",
		Pitch:        "One jab on every beat.",
		Trains:       "Rhythm",
		Instructions: []string{"Keep your form through two sets.", "Press {jab} as each ring closes."},
		ByEar:        []string{"Four wood blocks count in. Then press {jab} on every one."},
		Cues:         rhythm.Specs(rhythm.Beat),
		Medals:       engine.Medals{Bronze: 1500, Silver: 3000, Gold: 5000},
	}
	return rhythm.Define(about, rhythm.Rules{
		Moves:   []engine.Control{{Action: engine.Jab, Label: "Jab"}},
		Unit:    "Set",
		Rounds:  []rhythm.Round{{Title: "Warm up", Intro: "Find the beat."}, {Title: "Work", Intro: "Now faster."}},
		Graded:  true,
		Contact: rhythm.Leather,
		Mark:    engine.Point{X: 600, Y: 100},
		New:     twist,
	})
}

// twist is what makes this game its own. It is called afresh for each run.
func twist(p *rhythm.Play) rhythm.Hooks {
	return rhythm.Hooks{
		Compose: func(from engine.Millis) engine.Millis {
			if p.Phrase == setBeats {
				return 0
			}
			p.Add(rhythm.Note{At: from, Action: engine.Jab, Sound: rhythm.Beat, Demo: p.Phrase < countIn})
			return engine.Divide(beats[p.Round], p.Difficulty.Speed)
		},
		Judged: func(rhythm.Verdict) { p.Throw(combat.Jab) },
		Draw: func(c *engine.Canvas) {
			art.Gym.DrawBack(c)
			p.Fighter(art.Player(c), 400).Draw(c)
			p.DrawRings(c, 600, art.HeadY)
		},
	}
}
