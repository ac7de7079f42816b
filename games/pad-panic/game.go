// Package padpanic is volleys of pads, each on its own fuse: choose which cannot wait.
package padpanic

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	shortFuse engine.Millis = 1150
	longFuse  engine.Millis = 2700
	decoyTime engine.Millis = 1700
	stagger   engine.Millis = 200 // between the pads of a volley
	restTime  engine.Millis = 480 // after a volley, for each pad in it
	slideTime engine.Millis = 2400

	shortChance, decoyChance engine.Percent = 35, 22

	firstColumn, columnGap = 210, 270
	firstRail, railGap     = 200, 160
	padRadius, slideReach  = 60, 55
	long, short            = 0, 1 // the kinds of fuse
)

var points, impacts = [...]int{long: 15, short: 30}, [...]engine.Cue{long: cue.Hit, short: target.Perfect}

// Game returns Pad Panic.
func Game() engine.Definition {
	return target.Define(engine.Definition{
		Name: "pad-panic", Title: "Pad Panic", Trains: "Triage",
		Pitch:        "Every pad has a fuse. Which one cannot wait?",
		Instructions: instructions(),
		ByEar:        byEar(),
		Records:      engine.FastestReaction,
		Medals:       engine.Medals{Bronze: 5700, Silver: 11400, Gold: 18000},
	}, target.Rules{
		Unit: "Pads", Won: "You put out every fuse on the wall.",
		Rounds: []target.Round{
			{Goal: 20, Brief: "Short fuses first."}, {Goal: 28, Brief: "Mines now. Leave them."},
			{Goal: 36, Brief: "Up to five at a time."}, {Goal: 44, Brief: "Panic!"},
		},
		Recovery: 300, Cues: []engine.Cue{target.Appears, target.Urgent, target.Decoy, target.Perfect},
		Expiry: burntFuse, Blunder: punchedMine,
		Begin: func(f *target.Field) target.Script {
			w := &wall{Field: f}
			return target.Script{Deal: w.deal, Move: slide, Hit: w.hit, Expire: w.expire, Scene: w.scene}
		},
	})
}

type wall struct {
	*target.Field
	volley, toLight int
}

func (w *wall) deal() engine.Millis {
	if w.toLight == 0 {
		w.volley = w.Rand.Between(2, w.Round+2)
		w.toLight = w.volley
	}
	pad, sound := w.nextPad()
	for other := range w.Live {
		// A key could not choose between a pad and a mine in one column.
		if other.Home == pad.Home || other.Lane == pad.Lane && other.Decoy != pad.Decoy {
			return engine.Tick
		}
	}
	w.Add(pad, sound)
	if w.toLight--; w.toLight > 0 {
		return stagger
	}
	return w.Gap(restTime * engine.Millis(w.volley+1))
}

func (w *wall) nextPad() (target.Target, engine.Cue) {
	lane, rail := w.Rand.Below(target.Lanes), w.Rand.Below(2)
	pad := target.Target{Lane: lane, Radius: padRadius, Kind: long, Life: w.Window(longFuse)}
	pad.Home = engine.Point{X: firstColumn + lane*columnGap, Y: firstRail + rail*railGap}
	switch {
	case w.Round > 1 && w.Rand.Chance(decoyChance):
		pad.Decoy, pad.Life = true, decoyTime
		return pad, target.Decoy
	case w.Rand.Chance(shortChance):
		pad.Kind, pad.Life = short, w.Window(shortFuse)
		return pad, target.Urgent
	}
	return pad, target.Appears
}

func slide(pad *target.Target) { pad.At.X = pad.Home.X + target.Sway(pad.Age, slideTime, slideReach) }

func (w *wall) hit(pad *target.Target) {
	w.Break(pad)
	if pad.Decoy {
		w.Punish(pad, "MINE!")
		return
	}
	w.Reward(pad, points[pad.Kind], impacts[pad.Kind], "")
	w.Advance(1)
}

func (w *wall) expire(pad *target.Target) {
	if !pad.Decoy {
		w.Punish(pad, "BANG!")
	}
}
