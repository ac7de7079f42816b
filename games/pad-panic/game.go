// Package padpanic is a wall of pads, each with its own fuse, and decoys.
package padpanic

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	decoy       engine.Cue     = "pad-panic-decoy"
	decoyChance engine.Percent = 25
	leastPoints                = 6
	speedBonus                 = 24 // for a whole fuse
)

var places = [target.Lanes]engine.Point{{X: 220, Y: 270}, {X: 480, Y: 250}, {X: 740, Y: 270}}

// Game returns Pad Panic.
func Game() engine.Definition {
	about := engine.Definition{
		Name: "pad-panic", Title: "Pad Panic", Trains: "Reactions",
		Pitch: "Every pad has a fuse, and some of them hit back.",
		Instructions: []string{
			"Outlast five waves. Hit each starred pad before its fuse burns out.",
			"Tap the pad, or press {jab}, {cross} or {hook}. Sooner scores more.",
			"Leave crossed pads alone. Five hits in a row win back a life.",
		},
		ByEar: []string{
			"A ping is a pad: low is {jab}, middle is {cross} and high is {hook}.",
			"A double rasp is a decoy. Press nothing.",
		},
		Cues: []engine.CueSpec{{
			Cue: decoy, Role: engine.Signal, Caption: "Decoy",
			Meaning: "A double rasp. Leave that pad alone.",
			Sign:    engine.SignCross, Color: cue.Danger,
			Sound: engine.Sound{
				{Wave: engine.Sawtooth, Hz: 140, Gain: 0.3, Hold: 40, Decay: 40},
				{Wave: engine.Sawtooth, Hz: 132, Gain: 0.3, Start: 110, Hold: 60, Decay: 60},
			},
		}},
		Medals: engine.Medals{Bronze: 5500, Silver: 11000, Gold: 17000},
	}
	return target.Define(about, target.Rules{
		Places: places, Radius: 115, Waves: 5, WaveTime: 16 * engine.Second,
		Spawn: spawn, Hit: hit, Expire: expire, Draw: draw,
	})
}

// spawn lights pads ever closer together, on fuses of differing lengths.
func spawn(f *target.Field) engine.Millis {
	pace := f.Pace()
	fuse := engine.Divide(engine.Scale(f.Rand.Span(1200, 2200), f.Difficulty.TimingWindow), pace)
	if f.Wave > 1 && f.Rand.Chance(decoyChance) {
		f.Add(fuse, true, decoy)
	} else {
		f.Add(fuse, false, target.Appears)
	}
	return engine.Divide(engine.Divide(f.Rand.Span(300, 1300), f.Difficulty.SpawnRate), pace)
}

func hit(f *target.Field, lane int, pad target.Target) {
	if pad.Decoy {
		f.Punish(lane, "DECOY!")
		return
	}
	f.Reward(lane, leastPoints+int(speedBonus*pad.Left/pad.Life))
}

func expire(f *target.Field, lane int, pad target.Target) {
	if !pad.Decoy {
		f.Punish(lane, "TOO SLOW")
	}
}

func draw(f *target.Field, c *engine.Canvas) {
	art.DrawPadWall(c)
	latest := 0
	for lane, pad := range f.Targets {
		fuse := pad.Left.Seconds() / max(pad.Life, 1).Seconds()
		art.DrawWallPad(c, float64(places[lane].X), float64(places[lane].Y), fuse, pad.Decoy)
		if lane > 0 && (latest == 0 || f.SincePunch[lane] < f.SincePunch[latest]) {
			latest = lane
		}
	}
	// The left glove takes the left pad, and the right glove the other two.
	const returnTime = 0.28
	for hand, lane := range [...]int{0, latest} {
		reach := 1 - f.SincePunch[lane].Seconds()/returnTime
		art.DrawOwnGlove(c, float64(2*hand-1), float64(places[lane].X), float64(places[lane].Y), reach)
	}
}
