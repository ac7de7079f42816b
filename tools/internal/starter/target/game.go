// Package starter is Starter, a game on the target kit: see docs/kits/target.md.
package starter

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	firstColumn, columnGap = 210, 270
	padY, padRadius        = 280, 60
	padPoints              = 20

	fuse    engine.Millis = 1600
	dealGap engine.Millis = 1200
)

// Game returns Starter.
func Game() engine.Definition {
	about := engine.Definition{
		Name:   "starter",
		Title:  "Starter",
		Pitch:  "Hit each pad before its fuse burns down.",
		Trains: "Reactions",
		Instructions: []string{
			"Clear two rounds of pads.",
			"Tap each one, or press its column: {jab}, {cross} or {hook}.",
		},
		ByEar:  []string{"A ping is a pad: low is {jab}, middle is {cross} and high is {hook}."},
		Medals: engine.Medals{Bronze: 1000, Silver: 2000, Gold: 3000},
	}
	return target.Define(about, target.Rules{
		Rounds:   []target.Round{{Goal: 10, Brief: "Warm up."}, {Goal: 20, Brief: "Now faster."}},
		Unit:     "Pads",
		Won:      "You cleared the wall.",
		Recovery: 250,
		Cues:     []engine.Cue{target.Appears},
		Begin:    twist,
	})
}

// twist is what makes this game its own. It is called afresh for each run.
func twist(f *target.Field) target.Script {
	return target.Script{
		Deal: func() engine.Millis {
			lane := f.Rand.Below(target.Lanes)
			home := engine.Point{X: firstColumn + lane*columnGap, Y: padY}
			f.Add(target.Target{Lane: lane, Home: home, Radius: padRadius, Life: f.Window(fuse)}, target.Appears)
			return f.Gap(dealGap)
		},
		Hit: func(pad *target.Target) {
			f.Break(pad)
			f.Reward(pad, padPoints, cue.Hit, "")
			f.Advance(1)
		},
		Expire: func(pad *target.Target) { f.Punish(pad, "TOO SLOW") },
		Scene:  func(c *engine.Canvas) { art.DrawPadWall(c, f.View()) },
	}
}
