package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// windUpShare of Startup is spent winding up; the rest is the glove's flight.
const windUpShare = 0.45

// obstacle is what a punch is about to meet, or has met.
type obstacle int

const (
	body obstacle = iota
	guard
	air
)

// depths is how far short of the other boxer's centre the knuckles stop. A
// body is already giving way in the frame of the hit, so a clean one goes deep.
var depths = [...]float64{body: 10, guard: 52, air: 66}

func (f Fighter) obstacleAt(defender *combat.Boxer) obstacle {
	b, spec := f.Boxer, f.Boxer.Punch.Spec()
	// A punch that touched may since have knocked the defender out of reach.
	touched := false
	switch sinceArrival := b.Length - b.Timer; b.Phase {
	case combat.Active:
		touched = defender.Struck > 0 && defender.SinceStruck <= sinceArrival
	case combat.Recovery:
		touched = defender.Struck > 0 && defender.SinceStruck <= spec.Active+sinceArrival
	}
	switch {
	case f.Gap > spec.Reach && !touched:
		return air
	case defender.Guard == spec.Height && !spec.Special:
		return guard
	default:
		return body
	}
}

func (f Fighter) swing() *swing { return &swings[max(f.Boxer.Punch, combat.Jab)] }

// windUp is the held pose of a tell, with the loaded glove trembling.
func (f Fighter) windUp(now float64) Pose {
	return f.windUpOf(f.Boxer.Punch, now)
}

func (f Fighter) windUpOf(punch combat.Punch, now float64) Pose {
	p := swings[max(punch, combat.Jab)].windUp
	if f.Quirk != nil {
		f.Quirk.tell.addTo(&p, punch, now)
	}
	if p.Lean > 0 {
		// Two crouching boxers would otherwise put their heads through each other.
		p.Lean -= 0.2 * f.crowding()
		p.Hips.X -= 8 * f.crowding()
	}
	loaded := p.puncher(punch)
	loaded.At = loaded.At.Plus(geom.V(2, 0).Turned(now * 34))
	return p
}

// throw is the pose part of the way through Startup.
func (f Fighter) throw(stance Pose, progress, now float64) Pose {
	punch := f.Boxer.Punch
	from := f.windUp(now)
	if !f.Boxer.Told {
		// A quick punch has time for only a little of its wind-up.
		depth := min(punch.Spec().Startup.Seconds()*2-0.2, 1)
		from = stance.Towards(from, depth*geom.Smooth(progress/windUpShare))
	}
	flight := geom.Unit((progress - windUpShare) / (1 - windUpShare))
	flight = geom.Mix(flight, flight*flight, 0.6)
	p := from.Towards(f.strike(), flight)
	glove := p.puncher(punch)
	glove.At = glove.At.Plus(f.swing().curve.Times(4 * flight * (1 - flight)))
	if punch != combat.Jab {
		glove.Elbow = geom.Mix(from.Rear.Elbow, f.swing().strike.Rear.Elbow, geom.Smooth(flight*1.6))
	}
	return p
}

// strike is the pose at impact. The body lunges or sits back to suit the
// range, so that the arm keeps its length.
func (f Fighter) strike() Pose {
	p, target := f.swing().strike, f.target()
	lunge := max(target.X-f.swing().arm-p.Chest().X, -44)
	p.Hips.X += lunge * 0.6
	p.Lean += lunge * 0.4 / shoulderHeight
	p.Front.At.X += lunge * 0.5
	p.puncher(f.Boxer.Punch).At = target.Minus(p.Chest())
	return p
}

func (f Fighter) followThrough(progress float64) Pose {
	p := f.strike()
	if f.meets != guard {
		glove := p.puncher(f.Boxer.Punch)
		glove.At = glove.At.Plus(f.swing().follow.Times(geom.EaseOut(progress)))
	}
	return p
}

// target is where the centre of the glove stops.
func (f Fighter) target() geom.Vec {
	spec := max(f.Boxer.Punch, combat.Jab).Spec()
	gap := spec.Reach
	if f.Gap > 0 {
		gap = min(f.Gap, gap)
	}
	knuckles := geom.V(gap.Float()-depths[body], HeadY-Floor)
	if spec.Height == combat.Low {
		knuckles.Y = BodyY - Floor
	}
	switch f.meets {
	case guard:
		// A crowded defender leans away, and takes the guard with them.
		knuckles.X = gap.Float() - depths[guard]*(1-0.45*f.crowding())
	case air:
		knuckles.X = min(knuckles.X, f.Gap.Float()-depths[air])
	}
	return knuckles.Times(1 / f.Look.scale()).Minus(geom.V(gloveRadius, 0))
}
