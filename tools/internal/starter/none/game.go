// Package starter is Starter, a game written on the engine: see docs/engine.md.
package starter

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

const (
	goal                   = 10
	points                 = 50
	litTime  engine.Millis = 800
	mostWait engine.Millis = 2000
)

var lamp = engine.Point{X: engine.StageWidth / 2, Y: 250}

// Game returns Starter.
func Game() engine.Definition {
	return engine.Definition{
		Name:         "starter",
		Title:        "Starter",
		Pitch:        "Hit the lamp while it is lit.",
		Trains:       "Reactions",
		Instructions: []string{"Hit the lamp ten times: press {jab} when it lights, and not before."},
		ByEar:        []string{"On the chime, press {jab}."},
		Controls:     []engine.Control{{Action: engine.Jab, Label: "Jab"}},
		TapAction:    engine.Jab,
		HUD:          []engine.Field{{Name: "hits", Label: "Hits", Group: engine.GroupYou}},
		Cues:         cue.Specs(cue.Opening, cue.Hit, cue.Whiff),
		Records:      engine.BestScore | engine.FastestReaction,
		Medals:       engine.Medals{Bronze: 400, Silver: 700, Gold: 1100},
		New:          func(run *engine.Run) engine.Game { return &game{run: run, wait: mostWait} },
	}
}

type game struct {
	run          *engine.Run
	wait, lit    engine.Millis // until the lamp lights, and until it goes out
	litAt        engine.Millis
	hits, misses int
}

// Update runs the rules for one tick.
func (g *game) Update(in *engine.Input) {
	window := engine.Scale(litTime, g.run.Difficulty.TimingWindow)
	switch {
	case in.Pressed(engine.Jab) && g.lit > 0:
		g.run.Reaction(g.run.Now() - g.litAt)
		g.run.AddCombo(points)
		g.hits++
		g.settle(cue.Hit)
	case in.Pressed(engine.Jab) || g.lit.CountDown():
		g.run.BreakCombo()
		g.misses++
		g.settle(cue.Whiff)
	case g.wait.CountDown():
		g.lit, g.litAt = g.run.Ask(engine.Event{Cue: cue.Opening, At: lamp}, window), g.run.Now()
	}
}

func (g *game) settle(outcome engine.Cue) {
	g.run.Emit(engine.Event{Cue: outcome, At: lamp})
	g.lit, g.wait = 0, g.run.Rand.Span(mostWait/4, mostWait)
	if g.hits == goal {
		g.run.Win("You hit it ten times.")
	} else if g.misses > g.run.Difficulty.MistakeBudget {
		g.run.Lose("You missed too often.")
	}
}

// Report fills in the HUD.
func (g *game) Report(hud *engine.HUD) { hud.Count("hits", g.hits, goal) }

// Draw paints the stage.
func (g *game) Draw(c *engine.Canvas) {
	art.Gym.DrawBack(c)
	color := engine.Ink
	if g.lit > 0 {
		color = engine.Gold
	}
	c.Circle(float64(lamp.X), float64(lamp.Y), 80, color)
	c.Stroke(engine.White, 8)
}
