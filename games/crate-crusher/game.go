// Package cratecrusher is Crate Crusher. Break the falling crates: chip away, or swing big and be late.
package cratecrusher

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// Game returns Crate Crusher.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "crate-crusher", Title: "Crate Crusher", Trains: "Power",
		Pitch: "Break the falling crates: chip away, or swing big and be late.",
		Instructions: []string{
			"Last five waves. Break each crate before it lands: its number is the punches it needs.",
			"Tap its chute, or press {jab}, {cross} or {hook}.",
			"{uppercut}, or a tap on HEAVY, breaks every crate but ties up your hands.",
		},
		ByEar: []string{
			"On a ping, punch: low is {jab}, middle is {cross} and high is {hook}.",
			"A crate that still stands pings again. When pings crowd in, press {uppercut}.",
		},
		Medals: engine.Medals{Bronze: 3400, Silver: 6700, Gold: 10700},
	}
	return target.Define(about, target.Rules{
		Places: places, Radius: 110, Waves: 5, WaveTime: 16 * engine.Second,
		Heavy: heavy, HeavyAt: engine.Point{X: 70, Y: 300},
		Spawn: spawn, Hit: hit, Expire: expire, Draw: draw,
	})
}

var places = [target.Lanes]engine.Point{{X: 300, Y: 300}, {X: 540, Y: 300}, {X: 780, Y: 300}}

const (
	fallTime      engine.Millis = 2600
	heavyRecovery engine.Millis = 1800
	dropGap       engine.Millis = 1200
	heaviest                    = 3
)

func spawn(f *target.Field) engine.Millis {
	if lane := f.Rand.Below(target.Lanes); f.Targets[lane].Left == 0 {
		weight := f.Rand.Between(1, min(f.Wave, heaviest))
		f.Put(lane, target.Target{Life: f.Window(fallTime), Weight: weight}, target.Appears)
	}
	return engine.Divide(engine.Divide(dropGap, f.Difficulty.SpawnRate), f.Pace())
}

func hit(f *target.Field, lane int, crate target.Target) {
	f.Reward(lane, 10)
	if crate.Weight--; crate.Weight > 0 {
		f.Put(lane, crate, target.Appears)
	}
}

// heavy clears every chute, for a few points and at the cost of the combo.
func heavy(f *target.Field) {
	f.Attempt(!f.Empty())
	f.TieHands(heavyRecovery)
	for lane, crate := range f.Targets {
		if crate.Left > 0 {
			f.Targets[lane] = target.Target{}
			f.Reward(lane, 4*crate.Weight)
		}
	}
	f.BreakCombo()
}

func expire(f *target.Field, lane int, _ target.Target) { f.Punish(lane, "CRASH!") }

func draw(f *target.Field, c *engine.Canvas) {
	art.DrawLoadingDock(c)
	c.Text("HEAVY", 70, 300, engine.TextStyle{Size: 28, Color: engine.Gold, Outline: true})
	for lane, crate := range f.Targets {
		if crate.Left > 0 {
			height := 260 * crate.Left.Seconds() / crate.Life.Seconds()
			art.DrawFallingCrate(c, float64(places[lane].X), 400-height, crate.Weight)
		}
	}
	lane := f.Latest
	art.DrawOwnGlove(c, -1, 0, 0, 0)
	art.DrawOwnGlove(c, 1, float64(places[lane].X), float64(places[lane].Y), 1-f.SincePunch[lane].Seconds()*4)
}
