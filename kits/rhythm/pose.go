package rhythm

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

const landTime engine.Millis = 70 // for which a punch is held out

// Throw shows the player landing a big punch, and holding the pose.
func (p *Play) Throw(punch combat.Punch) {
	const followThrough engine.Millis = 450
	p.you.Throw(punch, followThrough)
}

// windUp loads a big punch, and holds it until one is thrown.
func (p *Play) windUp() {
	const windUpTime = 2 * engine.Second
	if p.you.Phase != combat.Tell {
		p.you.Punch = combat.Surge
		p.you.Pose(combat.Tell, windUpTime)
	}
}

// Partner returns whoever throws the Demo notes, facing the player.
func (p *Play) Partner(look art.Look) art.Fighter {
	return art.Fighter{Look: look, Boxer: &p.partner.Boxer}
}

// Fighter returns the player standing at x, ready to draw.
func (p *Play) Fighter(look art.Look, x int) art.Fighter {
	p.you.X = engine.Fixed(x) * engine.One
	return art.Fighter{Look: look, Boxer: &p.you.Boxer, Cheering: p.part == verdict && p.passed}
}

// Latest returns the latest verdict and its age in seconds, for drawing.
func (p *Play) Latest() (Verdict, float64) { return p.latest, (p.Now() - p.latest.at).Seconds() }

// Between returns the last note to have passed, and how far the time has got
// from it to the next, from 0 to 1. With no note on either side it returns -1.
func (p *Play) Between() (Note, float64) {
	for i := 1; i < len(p.notes); i++ {
		if last, next := p.notes[i-1], p.notes[i]; last.At <= p.Now() && p.Now() < next.At {
			return last, float64(p.Now()-last.At) / float64(next.At-last.At)
		}
	}
	return Note{}, -1
}
