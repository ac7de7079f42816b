// Package weakspot is a fight with an armoured machine. It opens one plate at
// a time, and the last moment before a plate shuts is worth double.
package weakspot

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

const (
	// A plate is open for between these times. It then takes the difficulty's
	// reaction window to shut.
	leastOpen, mostOpen  engine.Millis = 650, 1500
	pauseTime, feintTime engine.Millis = 750, 600
	stunTime             engine.Millis = 800
	strideTime           engine.Millis = 4400

	strideReach, plateRadius = 70, 56
	blowDamage, blowPoints   = 10, 50
)

// The kinds of plate. The first two are decoys.
const shut, rattling, open, closing = 0, 1, 2, 3

var plates = [target.Lanes]engine.Point{{X: 335, Y: 270}, {X: 480, Y: 335}, {X: 625, Y: 270}}

// Game returns Weak Spot.
func Game() engine.Definition {
	return target.Define(engine.Definition{
		Name: "weak-spot", Title: "Weak Spot", Trains: "Nerve",
		Pitch:        "The machine opens one plate at a time, and a shut one hits back.",
		Instructions: instructions(),
		ByEar:        byEar(),
		Cues:         cues(),
		Records:      engine.FastestReaction,
		Medals:       engine.Medals{Bronze: 18000, Silver: 36000, Gold: 57000},
	}, target.Rules{
		Unit: "Old Ironsides", Foe: true, Won: "Old Ironsides is scrap.", RoundTime: 30 * engine.Second,
		Rounds: []target.Round{
			{Goal: 360, Brief: "Knock its helmet off."}, {Goal: 400, Brief: "It bluffs now. Take an arm."},
			{Goal: 420, Brief: "Break its jaw."}, {Goal: 440, Brief: "Finish it."},
		},
		Recovery: 190, Cues: []engine.Cue{target.Appears, target.Closing, target.Decoy, target.Perfect},
		Expiry: wastedOpening, Blunder: armourHit,
		Begin: func(f *target.Field) target.Script {
			m := &machine{Field: f}
			return target.Script{Deal: m.deal, Move: m.move, Hit: m.hit, Expire: m.expire, Scene: m.scene}
		},
	})
}

type machine struct {
	*target.Field
	closesAt engine.Millis // the open plate's age
}

// set replaces whatever plate is in a lane.
func (m *machine) set(lane, kind int, life engine.Millis, sound engine.Cue) {
	for plate := range m.Live {
		if plate.Lane == lane {
			m.Remove(plate)
		}
	}
	m.Add(target.Target{
		Lane: lane, Home: plates[lane], Radius: plateRadius, Kind: kind, Decoy: kind < open, Life: life,
	}, sound)
}

func (m *machine) deal() engine.Millis {
	for lane := range plates {
		m.set(lane, shut, 0, "")
	}
	lane := m.Rand.Below(target.Lanes)
	if m.Round > 1 && m.Rand.Chance(m.Difficulty.GuardRate/2) {
		m.set(lane, rattling, feintTime, target.Decoy)
		return feintTime
	}
	life := m.Window(m.Rand.Span(leastOpen, mostOpen)) + m.Difficulty.ReactionWindow
	m.closesAt = life - m.Difficulty.ReactionWindow
	m.set(lane, open, life, target.Appears)
	return m.Oldest().Life + m.Gap(pauseTime)
}

func (m *machine) stride() int { return target.Sway(m.Now(), strideTime, strideReach) }

func (m *machine) move(plate *target.Target) {
	plate.At.X = plate.Home.X + m.stride()
	if plate.Kind == open && plate.Age >= m.closesAt {
		plate.Kind = closing
		m.Sound(plate, target.Closing, 0)
	}
}

func (m *machine) hit(plate *target.Target) {
	damage := engine.Scale(blowDamage, m.Difficulty.DamageDealt)
	switch plate.Kind {
	case open:
		m.Reward(plate, blowPoints, clang, "")
		m.Advance(damage)
	case closing:
		m.Reward(plate, 2*blowPoints, target.Perfect, "DOUBLE!")
		m.Advance(2 * damage)
	default:
		m.Punish(plate, "ARMOUR!")
		m.TieHands(stunTime)
	}
}

// expire punishes an opening that was left untouched.
func (m *machine) expire(plate *target.Target) {
	if !plate.Decoy && plate.Blows == 0 {
		m.Punish(plate, "TOO SLOW")
	}
	m.set(plate.Lane, shut, 0, "")
}
