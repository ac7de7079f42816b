// Package doubleendbag is a rally with one bag on two elastic cords. The better
// it is met, the faster it comes back.
package doubleendbag

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	flightTime engine.Millis = 1450
	heatGain   engine.Millis = 70 // off the flight, for each perfect blow in a row
	serveTime  engine.Millis = 4000
	settleTime engine.Millis = 700 // after it has hit you

	// The bag is in reach from early to late, either side of the moment it is due.
	early, perfect, late engine.Millis = 250, 60, 125

	mostHeat                 = 4
	blowPoints, heatPoints   = 30, 10
	restRadius, laneGap      = 52, 215
	eyeDistance, contactSpan = 240, 84 // from the bag at rest, in hundredths of its swing
)

var rest = engine.Point{X: engine.StageWidth / 2, Y: 280}

// Game returns Double-End Bag.
func Game() engine.Definition {
	return target.Define(engine.Definition{
		Name: "double-end-bag", Title: "Double-End Bag", Trains: "Timing",
		Pitch:        "Hit the bag away, then meet it as it comes back at you.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Medals:       engine.Medals{Bronze: 9900, Silver: 19800, Gold: 31400},
	}, target.Rules{
		Unit: "Returns", Won: "The bag gave up before you did.",
		Rounds: []target.Round{
			{Goal: 10, Brief: "Punch as the ring closes."}, {Goal: 16, Brief: "Tighter cords."},
			{Goal: 20, Brief: "Tighter still."}, {Goal: 24, Brief: "As tight as they go."},
		},
		Recovery: 200, Cues: []engine.Cue{target.Appears, target.Away, target.Beat, target.Perfect},
		Expiry: missedReturn,
		Begin: func(f *target.Field) target.Script {
			r := &rally{Field: f}
			return target.Script{Deal: r.serve, Move: r.swing, Hit: r.hit, Expire: r.expire, Scene: r.scene}
		},
	})
}

type rally struct {
	*target.Field
	heat    int
	struckX int           // where the bag was last hit
	missed  engine.Millis // when it last hit you
}

// serve offers the bag at rest, once it has settled.
func (r *rally) serve() engine.Millis {
	if r.Oldest() == nil && r.Now() >= r.missed+settleTime {
		// It is not hit on sight, so no audio delay is added, and the run is not assisted.
		bag := target.Target{Lane: target.Middle, Home: rest, Radius: restRadius, Life: serveTime, Reach: engine.Tick}
		r.Add(bag, target.Appears)
	}
	return engine.Tick
}

// swing carries the bag out through its resting place and back, in perspective.
// A flight is four fifths of a whole swing: the rest would end on your nose.
func (r *rally) swing(bag *target.Target) {
	if bag.Due == 0 {
		return
	}
	period := bag.Due * 5 / 4
	near := target.Sway(bag.Age+engine.Scale(period, 35), period, 100)
	bag.Radius = restRadius * eyeDistance / (eyeDistance - near)
	aim := r.struckX + (bag.Home.X-r.struckX)*int(bag.Age)/int(bag.Due) - rest.X
	bag.At.X = rest.X + aim*near*(eyeDistance-contactSpan)/(contactSpan*(eyeDistance-near))
}

func (r *rally) hit(bag *target.Target) {
	r.struckX = bag.At.X
	r.Remove(bag)
	if bag.Due > 0 { // a serve is not a return
		r.Advance(1)
	}
	if bag.Due > 0 && engine.Abs(bag.Age-bag.Due) <= r.Window(perfect) {
		r.heat = min(r.heat+1, mostHeat)
		r.Reward(bag, blowPoints+r.heat*heatPoints, target.Perfect, "PERFECT!")
	} else {
		r.heat = 0
		r.Reward(bag, blowPoints, cue.Hit, "")
	}
	r.launch()
}

func (r *rally) launch() {
	lane, due := r.Rand.Below(target.Lanes), r.Flight(flightTime-engine.Millis(r.heat)*heatGain)
	bag := target.Target{Lane: lane, Kind: r.heat, Reach: due - r.Window(early), Due: due, Life: due + r.Window(late)}
	bag.Home = engine.Point{X: rest.X + (lane-target.Middle)*laneGap, Y: rest.Y}
	r.Add(bag, target.Away)
	r.KeepTime(r.Now()+due, due/3)
	r.Sound(&bag, target.Beat, due/3)
	r.Sound(&bag, target.Beat, due*2/3)
}

func (r *rally) expire(bag *target.Target) {
	r.missed = r.Now()
	r.Punish(bag, "TOO SLOW")
}
