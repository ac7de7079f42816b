// Package weakspot is Weak Spot. The machine opens one plate at a time, and a shut one hits back.
package weakspot

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// Game returns Weak Spot.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "weak-spot", Title: "Weak Spot", Trains: "Precision",
		Pitch: "The machine opens one plate at a time, and a shut one hits back.",
		Instructions: []string{
			"Wreck the machine within five waves. Hit the open plate as often as you dare.",
			"Tap it, or press {jab}, {cross} or {hook}.",
			"A red plate is closing. Hitting a shut one costs a life.",
		},
		ByEar: []string{
			"On a ping, punch: low is {jab}, middle is {cross} and high is {hook}.",
			"Each ping is worth one punch. A grinding note is the plate closing.",
		},
		Cues: []engine.CueSpec{{
			Cue: closing, Role: engine.Signal, Caption: "Plate closing", Sign: engine.SignSwoosh, Color: engine.White,
			Meaning: "A grinding note. The plate is closing: stop punching.",
			Sound:   engine.Sound{{Wave: engine.Sawtooth, Hz: 110, ToHz: 220, Gain: 0.2, Hold: 120, Decay: 120}},
		}},
		Medals: engine.Medals{Bronze: 5500, Silver: 11000, Gold: 17500},
	}
	return target.Define(about, target.Rules{
		Places: places, Radius: 44, Waves: 5, WaveTime: 24 * engine.Second, Goal: 160,
		Miss:  func(f *target.Field, lane int) { f.Punish(lane, "ARMOUR!") },
		Spawn: spawn, Hit: hit, Expire: expire, Draw: draw,
	})
}

var places = [target.Lanes]engine.Point{{X: 520, Y: 190}, {X: 610, Y: 265}, {X: 530, Y: 345}}

const (
	closing engine.Cue = "weak-spot-closing"
	// The machine cannot shut a plate faster than its reaction window.
	closingTime engine.Millis = 100
)

func spawn(f *target.Field) engine.Millis {
	if f.Empty() {
		f.Add(f.Window(f.Rand.Span(800, 1600)), false, target.Appears)
	}
	return engine.Divide(f.Rand.Span(900, 1700), f.Difficulty.SpawnRate)
}

// hit leaves an open plate open, and pays more for each blow on it.
func hit(f *target.Field, lane int, plate target.Target) {
	plate.Weight++
	f.Reward(lane, 8+4*plate.Weight)
	if !plate.Decoy {
		f.Put(lane, plate, target.Appears)
	}
}

func expire(f *target.Field, lane int, plate target.Target) {
	if !plate.Decoy {
		f.Put(lane, target.Target{Life: closingTime + f.Difficulty.ReactionWindow, Decoy: true}, closing)
	}
}

func draw(f *target.Field, c *engine.Canvas) {
	art.DrawArmouredMachine(c)
	for lane, plate := range f.Targets {
		art.DrawArmourPlate(c, float64(places[lane].X), float64(places[lane].Y), plate.Left > 0, plate.Decoy)
	}
	f.DrawBoxer(c, 385, [...]combat.Punch{combat.Jab, combat.Cross, combat.Hook})
}
