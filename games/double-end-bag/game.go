// Package doubleendbag is Double-End Bag. Hit the bag away, then meet it as it comes back.
package doubleendbag

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// Game returns Double-End Bag.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "double-end-bag", Title: "Double-End Bag", Trains: "Timing",
		Pitch: "Hit the bag away, then meet it as it comes back.",
		Instructions: []string{
			"Keep the bag at bay for five waves. Hit it when it swings in and turns gold.",
			"Tap it, or press {jab}, {cross} or {hook}. The later you leave it, the more it scores.",
			"Too soon or too late costs a life.",
		},
		ByEar: []string{
			"On a ping, punch: low is {jab}, middle is {cross} and high is {hook}.",
			"A twang is the bag flying off. Wait for the ping.",
		},
		Cues: []engine.CueSpec{{
			Cue: away, Role: engine.Signal, Caption: "Bag away", Sign: engine.SignSwoosh, Color: engine.White,
			Meaning: "A twang. The bag is out of reach: wait for the ping.",
			Sound:   engine.Sound{{Wave: engine.Sawtooth, Hz: 330, ToHz: 120, Gain: 0.2, Hold: 120, Decay: 120}},
		}},
		Medals: engine.Medals{Bronze: 4700, Silver: 9400, Gold: 15000},
	}
	return target.Define(about, target.Rules{
		Places: places, Radius: 95, Waves: 5, WaveTime: 16 * engine.Second,
		Spawn: spawn, Hit: hit, Expire: expire, Draw: draw,
	})
}

var places = [target.Lanes]engine.Point{{X: 250, Y: 290}, {X: 480, Y: 290}, {X: 710, Y: 290}}

const away engine.Cue = "double-end-bag-away"

// spawn sends the bag out of reach, which the kit knows as a decoy.
func spawn(f *target.Field) engine.Millis {
	if f.Empty() {
		f.Add(engine.Divide(f.Rand.Span(350, 800), f.Difficulty.Speed), true, away)
	}
	return engine.Tick
}

func hit(f *target.Field, lane int, bag target.Target) {
	if bag.Decoy {
		f.Punish(lane, "TOO SOON")
		return
	}
	f.Reward(lane, 10+int(30*(bag.Life-bag.Left)/bag.Life))
}

func expire(f *target.Field, lane int, bag target.Target) {
	if bag.Decoy {
		f.Put(lane, target.Target{Life: f.Window(800)}, target.Appears)
		return
	}
	f.Punish(lane, "BOP!")
}

func draw(f *target.Field, c *engine.Canvas) {
	art.Rooftop.DrawBack(c)
	x, size, near := float64(places[1].X), 1.0, false
	for lane, bag := range f.Targets {
		if bag.Left == 0 {
			continue
		}
		gone := 1 - bag.Left.Seconds()/bag.Life.Seconds()
		x, size, near = float64(places[lane].X), 1+gone*0.7, !bag.Decoy
		if bag.Decoy {
			x += float64(places[f.Latest].X-places[lane].X) * (1 - gone)
			size = 1 - 2*gone*(1-gone)
		}
	}
	art.DrawTetheredBag(c, x, float64(places[1].Y), size, near)
	lane := f.Latest
	art.DrawOwnGlove(c, -1, 0, 0, 0)
	art.DrawOwnGlove(c, 1, float64(places[lane].X), float64(places[lane].Y), 1-f.SincePunch[lane].Seconds()*4)
}
