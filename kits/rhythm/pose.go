package rhythm

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// A punch here has no startup: the glove has to land on the press.
const (
	landTime    engine.Millis = 70
	recoverTime engine.Millis = 210
)

// Throw shows the player landing a big punch, and holding the pose.
func (p *Play) Throw(punch combat.Punch) {
	const followThrough engine.Millis = 450
	throw(&p.You, punch)
	p.You.Timer, p.You.Length = followThrough, followThrough
}

func throw(b *combat.Boxer, punch combat.Punch) {
	b.Phase, b.Punch, b.Timer, b.Length = combat.Active, punch, landTime, landTime
}

// windUp loads a big punch, and holds it until one is thrown.
func windUp(b *combat.Boxer) {
	const windUpTime = 2 * engine.Second
	if b.Phase != combat.Tell {
		b.Phase, b.Punch, b.Timer, b.Length = combat.Tell, combat.Surge, windUpTime, windUpTime
	}
}

func recoverPose(b *combat.Boxer) {
	switch ended := b.Timer.CountDown(); {
	case ended && b.Phase == combat.Active:
		b.Phase, b.Timer, b.Length = combat.Recovery, recoverTime, recoverTime
	case ended && b.Phase == combat.Recovery:
		b.Stand()
	}
}

// Fighter returns the player standing at x, ready to draw.
func (p *Play) Fighter(look art.Look, x int) art.Fighter {
	p.You.X = engine.Fixed(x) * engine.One
	return art.Fighter{Look: look, Boxer: &p.You, Cheering: p.part == verdict && p.passed}
}

// Latest returns the latest verdict and its age in seconds, for drawing.
func (p *Play) Latest() (Verdict, float64) { return p.latest, (p.Now() - p.latest.At).Seconds() }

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
