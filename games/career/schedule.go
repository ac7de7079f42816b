package career

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const (
	perCircuit = 4
	// A circuit is three contenders, a return bout with one of them, and the holder of its belt.
	returnBout, beltBout = 3, 4
	boutsPerCircuit      = 5
	boutsToTheTitle      = 3 * boutsPerCircuit

	// defenceStride shares no factor with twelve, so title defences go round everyone.
	defenceStride = 5
)

// Circuit is four contenders and a belt.
type Circuit struct {
	Name, Belt string
	Contenders []Contender
	Strap      engine.Color

	venue           art.Venue
	place, crowning string
	towards, prize  Stake
}

// Stake is what a bout is for. Its words follow the contender's name.
type Stake struct{ ID, Words string }

// Circuits returns the three, in the order in which they are climbed.
func Circuits() []Circuit {
	all := Contenders()
	return []Circuit{
		{
			Name: "The gym circuit", Belt: "Gym belt", Contenders: all[:perCircuit], Strap: 0x1f8a56,
			venue: art.Gym, place: "Live at the old gym", crowning: "The gym belt is yours!",
			towards: Stake{"gym", "on the way to the gym belt"}, prize: Stake{"gym-belt", "for the gym belt"},
		},
		{
			Name: "The city circuit", Belt: "City belt", Contenders: all[perCircuit : 2*perCircuit], Strap: 0x7a2bd1,
			venue: art.NeonClub, place: "Live at the Neon Club", crowning: "The city belt is yours!",
			towards: Stake{"city", "on the way to the city belt"}, prize: Stake{"city-belt", "for the city belt"},
		},
		{
			Name: "The world circuit", Belt: "World title", Contenders: all[2*perCircuit:], Strap: 0xb3122e,
			venue: art.Arena, place: "Live at the Grand Arena", crowning: "The world title is yours!",
			towards: Stake{"world", "on the way to the world title"},
			prize:   Stake{"world-title", "for the world title"},
		},
	}
}

var (
	returning = Stake{"return", "in a return bout"}
	defending = Stake{"defence", "in a title defence"}
	regaining = Stake{"regain", "to win back the world title"}
)

// Stakes returns all that a bout can be for.
func Stakes() []Stake {
	stakes := []Stake{returning, defending, regaining}
	for _, circuit := range Circuits() {
		stakes = append(stakes, circuit.towards, circuit.prize)
	}
	return stakes
}

// fight is one booking. Its Contender is as strong as they will be on the night.
type fight struct {
	Contender
	circuit  Circuit
	stake    Stake
	headline string
	forBelt  bool
	history  rivalry
}

// nextFight books the coming bout. Only a win moves the career on, so a loss books a rematch.
func nextFight(p progress) fight {
	if p.wins >= boutsToTheTitle {
		return defence(p)
	}
	circuit := Circuits()[p.wins/boutsPerCircuit]
	holder := circuit.Contenders[perCircuit-1]
	f := fight{circuit: circuit, stake: circuit.towards, headline: "Fight night"}
	switch number := p.wins % boutsPerCircuit; number {
	case beltBout:
		f.Contender, f.stake, f.headline, f.forBelt = holder, circuit.prize, circuit.Belt, true
	case returnBout:
		f.Contender = fiercestRival(p, circuit.Contenders[:returnBout]).trainedUpTo(holder)
		f.stake, f.headline = returning, "Grudge match"
	default:
		f.Contender = circuit.Contenders[number]
	}
	if f.history = p.rivals[f.ID]; f.history.lostLast && !f.forBelt {
		f.headline = "The rematch"
	}
	return f
}

func defence(p progress) fight {
	all := Contenders()
	challenger := all[(p.wins-boutsToTheTitle+1)*defenceStride%len(all)].trainedUpTo(all[len(all)-1])
	f := fight{
		Contender: challenger, circuit: Circuits()[2], stake: defending, headline: "Title defence", forBelt: true,
		history: p.rivals[challenger.ID],
	}
	if f.history.lostLast {
		f.stake, f.headline = regaining, f.circuit.Belt
	}
	return f
}

// fiercestRival is whoever has beaten the player most, or else has waited longest.
func fiercestRival(p progress, among []Contender) Contender {
	rival := among[0]
	for _, other := range among {
		if p.rivals[other.ID].losses > p.rivals[rival.ID].losses {
			rival = other
		}
	}
	return rival
}

// trainedUpTo returns a contender who has come back nearly as strong as their better.
func (c Contender) trainedUpTo(better Contender) Contender {
	const nearly = 95
	c.health = max(c.health, (c.health+better.health)/2)
	c.power = max(c.power, engine.Scale(better.power, nearly))
	return c
}

// belts returns how many circuits the player has won.
func (p progress) belts() int { return min(p.wins, boutsToTheTitle) / boutsPerCircuit }

// beaten returns how many of the twelve the player has passed.
func (p progress) beaten() int {
	return p.belts()*perCircuit + min(min(p.wins, boutsToTheTitle)%boutsPerCircuit, returnBout)
}
