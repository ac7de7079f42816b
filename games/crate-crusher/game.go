// Package cratecrusher is a dock where crates fall. Chip each one away, or let
// them drop low and hit them all with a swing that leaves you late.
package cratecrusher

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	fallTime, hangTime       engine.Millis = 2400, 900 // only the first quickens
	stagger                  engine.Millis = 380       // between the crates of a load
	restTime                 engine.Millis = 1050      // after a load, for each crate in it
	pingGap                  engine.Millis = 95
	heavyTime, overswingTime engine.Millis = 900, 1700 // after a heavy punch, and one at nothing

	firstChute, chuteGap  = 250, 230
	topY, lineY, groundY  = 70, 250, 420
	leastRadius, perPunch = 36, 5
	heavyBlows            = 2
	blowPoints            = 6 // times the round
)

// Game returns Crate Crusher.
func Game() engine.Definition {
	return target.Define(engine.Definition{
		Name: "crate-crusher", Title: "Crate Crusher", Trains: "Power",
		Pitch:        "Break the falling crates: chip away, or swing big and be late.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Medals:       engine.Medals{Bronze: 8200, Silver: 16400, Gold: 26000},
	}, target.Rules{
		Unit: "Crates", Won: "The whole shipment is matchwood.",
		Rounds: []target.Round{
			{Goal: 8, Brief: "Light cargo."}, {Goal: 16, Brief: "Two at a time."},
			{Goal: 22, Brief: "Three at a time. Swing heavy."}, {Goal: 28, Brief: "Here come the safes."},
		},
		Heavy: "Heavy", Recovery: 240, Whiff: 750,
		Cues:   []engine.Cue{target.Appears, target.Urgent, target.Smash},
		Expiry: droppedCrate,
		Begin: func(f *target.Field) target.Script {
			d := &dock{Field: f}
			return target.Script{
				Deal: d.deal, Move: d.fall, Hit: d.hit, Expire: d.expire, Heavy: d.heavy, Scene: d.scene,
			}
		},
	})
}

type dock struct {
	*target.Field
	load, toDrop, lane int
}

// deal drops a crate, whose Kind is its weight in punches.
func (d *dock) deal() engine.Millis {
	if d.toDrop == 0 {
		d.load = d.Rand.Between(max(d.Round-1, 1), min(d.Round, target.Lanes))
		d.toDrop, d.lane = d.load, d.lane+d.Rand.Below(2)
	}
	d.lane = (d.lane + 1) % target.Lanes // never the last one's chute, so none hides another
	weight := d.Rand.Between((d.Round+1)/2, 2+d.Round/2)
	chute := engine.Point{X: firstChute + d.lane*chuteGap, Y: topY}
	crate := target.Target{
		Lane: d.lane, Home: chute, Kind: weight,
		Radius: leastRadius + weight*perPunch, Life: d.Flight(fallTime) + hangTime,
	}
	d.Add(crate, "")
	for ping := range engine.Millis(weight) {
		d.Sound(&crate, target.Appears, ping*pingGap)
	}
	if d.toDrop--; d.toDrop > 0 {
		return stagger
	}
	return stagger + d.Gap(restTime*engine.Millis(d.load))
}

// fall gathers speed: a crate lands twice as fast as it left the chute.
func (d *dock) fall(crate *target.Target) {
	age, life, wasHigh := int(crate.Age), int(crate.Life), crate.At.Y < lineY
	crate.At.Y = topY + (groundY-topY)*age*(2*life+age)/(3*life*life)
	if wasHigh && crate.At.Y >= lineY {
		d.Sound(crate, target.Urgent, 0)
	}
}

func (d *dock) hit(crate *target.Target) {
	if crate.Blows < crate.Kind {
		d.Reward(crate, blowPoints*d.Round, cue.Hit, "")
	} else {
		d.smash(crate, blowPoints, "")
	}
}

func (d *dock) smash(crate *target.Target, points int, callout string) {
	d.Break(crate)
	d.Reward(crate, points*d.Round, target.Smash, callout)
	d.Advance(1)
}

// heavy is worth two punches to every crate below the line, and pays more for
// each further one that it breaks.
func (d *dock) heavy() bool {
	d.TieHands(overswingTime)
	struck, smashed := false, 0
	for crate := range d.Live {
		if crate.At.Y < lineY {
			continue
		}
		struck = true
		d.TieHands(heavyTime)
		if left := crate.Kind - crate.Blows; left > heavyBlows {
			crate.Blows += heavyBlows
			d.Reward(crate, blowPoints*d.Round, cue.Hit, "")
		} else {
			smashed++
			d.smash(crate, smashed*blowPoints*left, [...]string{"", "DOUBLE!", "TRIPLE!"}[min(smashed, 3)-1])
		}
	}
	return struck
}

func (d *dock) expire(crate *target.Target) { d.Punish(crate, "CRASH!") }
