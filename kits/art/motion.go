package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
)

const (
	// A punch lands this far short of its target's centre: on a head or belly
	// that is already giving way, or on a guard.
	cleanDepth   = 10
	guardedDepth = 50

	joltTime   = 0.22 // seconds for which a block shakes the guard
	strideSpan = 92   // pixels walked in a step of each foot
	// The share of Startup spent winding up; the rest is the glove's flight.
	windUpShare = 0.5
)

// pose works out the fighter's pose at a time, from the boxer's state alone.
func (f Fighter) pose(now float64) pose {
	b := f.Boxer
	if f.Cheering {
		return cheer(now)
	}
	stance, progress := f.stance(now), unit(b.Progress())
	p := stance
	switch b.Phase {
	case combat.Tell:
		p = stance.towards(f.windUp(now), easeOut(progress*2.5))
	case combat.Startup:
		p = f.throw(stance, progress, now)
	case combat.Active:
		p = f.strike()
	case combat.Recovery:
		p = f.strike().towards(stance, smooth(progress))
	case combat.Slipping:
		p = stance.towards(slipped, easeOut(progress*5))
	case combat.SlipRecovery:
		p = slipped.towards(stance, smooth(progress))
	case combat.Stunned:
		p = f.reel(progress).towards(stance, smooth((progress-0.4)/0.6))
	case combat.Down:
		return f.fall(progress)
	}
	f.jolt(&p)
	f.stride(&p)
	return p
}

// stance is the pose between actions: guard, bounce, breath and tiredness.
func (f Fighter) stance(now float64) pose {
	b := f.Boxer
	tired := smooth(1 - b.Stamina.Float()/(0.4*combat.FullStamina.Float()))
	p := guards[b.Guard]
	if b.Guard == combat.NoHeight {
		p = p.towards(exhausted, tired)
	} else if tired > 0.5 {
		p.face = weary
	}

	// Heavier people bounce more slowly, and no pair bounces in step.
	beat := now*(9-5*f.Look.wider) + float64(b.Facing)
	spring := 1 - 0.6*tired
	p.hips = p.hips.plus(vec{2 * math.Sin(beat/2), 3.5 * math.Sin(beat)}.times(spring))
	p.lean += (0.012 + 0.04*tired) * math.Sin(now*4.4)
	p.back.heel -= 0.12 * math.Sin(beat) * spring
	p.lead.at = p.lead.at.plus(vec{3 * math.Cos(beat/2), 3 * math.Sin(beat-1)})
	p.rear.at.y += 2.5 * math.Sin(beat-1.6)

	// At close quarters there is no room for a long guard.
	if f.Gap > 0 {
		crowded := smooth((175 - f.Gap.Float()) / 75)
		p.hips.x -= 12 * crowded
		p.lean -= 0.07 * crowded
		p.front.at.x -= 16 * crowded
		p.lead.at.x = mix(p.lead.at.x, min(p.lead.at.x, 50), crowded)
	}
	return p
}

func (f Fighter) swing() *swing { return &swings[max(f.Boxer.Punch, combat.Jab)] }

// windUp is the held pose of a tell, with the loaded glove trembling.
func (f Fighter) windUp(now float64) pose {
	p := f.swing().windUp
	loaded := p.puncher(f.Boxer.Punch)
	loaded.at = loaded.at.plus(vec{2, 0}.turned(now * 34))
	return p
}

// throw is the pose part of the way through Startup.
func (f Fighter) throw(stance pose, progress, now float64) pose {
	punch := f.Boxer.Punch
	from := f.windUp(now)
	if !f.Boxer.Told {
		// A quick punch has time for only a little of its wind-up.
		depth := min(punch.Spec().Startup.Seconds()*2-0.2, 1)
		from = stance.towards(from, depth*smooth(progress/windUpShare))
	}
	flight := unit((progress - windUpShare) / (1 - windUpShare))
	flight = mix(flight, flight*flight, 0.6)
	p := from.towards(f.strike(), flight)
	glove := p.puncher(punch)
	glove.at = glove.at.plus(f.swing().curve.times(4 * flight * (1 - flight)))
	if punch != combat.Jab {
		glove.elbow = mix(from.rear.elbow, f.swing().strike.rear.elbow, smooth(flight*1.6))
	}
	return p
}

// strike is the pose at impact. The body lunges or sits back to suit the
// range, so that the arm keeps its length.
func (f Fighter) strike() pose {
	p, target := f.swing().strike, f.target()
	lunge := max(target.x-f.swing().arm-p.chest().x, -44)
	p.hips.x += lunge * 0.6
	p.lean += lunge * 0.4 / shoulderHeight
	p.front.at.x += lunge * 0.5
	p.puncher(f.Boxer.Punch).at = target.minus(p.chest())
	return p
}

// target is where the centre of the glove stops.
func (f Fighter) target() vec {
	spec := max(f.Boxer.Punch, combat.Jab).Spec()
	gap := spec.Reach
	if f.Gap > 0 {
		gap = min(f.Gap, gap)
	}
	knuckles := vec{gap.Float() - cleanDepth, HeadY - Floor}
	if spec.Height == combat.Low {
		knuckles.y = BodyY - Floor
	}
	if f.meetsGuard && f.Gap <= spec.Reach {
		knuckles.x = gap.Float() - guardedDepth
	}
	return knuckles.times(1 / f.Look.scale()).minus(vec{gloveRadius, 0})
}

// reel is the pose of a clean hit, which carries on a little after the impact.
func (f Fighter) reel(progress float64) pose {
	carry := easeOut(progress * 4)
	if f.Boxer.HitAt == combat.Low {
		p := folded
		p.hips.y += 12 * carry
		p.lean += 0.14 * carry
		return p
	}
	p := snappedBack
	p.lean -= 0.14 * carry
	p.nod -= 0.2 * carry
	return p
}

// fall goes from the blow, through the air, to one bounce on the floor.
func (f Fighter) fall(progress float64) pose {
	const airborne, landed = 0.36, 0.7
	if f.Boxer.Length == 0 {
		return floored
	}
	if progress < airborne {
		return f.reel(0).towards(toppling, progress/airborne)
	}
	drop := unit((progress - airborne) / (landed - airborne))
	p := toppling.towards(floored, mix(drop, drop*drop, 0.5))
	bounce := math.Sin(math.Pi * unit((progress-landed)/(1-landed)))
	p.hips.y -= 9 * bounce
	p.nod += 0.3 * bounce
	p.back.at.y -= 26 * bounce
	return p
}

func cheer(now float64) pose {
	p, pump := triumphant, math.Sin(now*7)
	p.hips.y += 4 + 4*pump
	p.lead.at.y += 9 * pump
	p.rear.at.y += 9 * pump
	return p
}

// jolt drives a guard back when it stops a punch.
func (f Fighter) jolt(p *pose) {
	b := f.Boxer
	if b.Struck == 0 || b.Guard == combat.NoHeight {
		return
	}
	force := 1 - smooth(b.SinceStruck.Seconds()/joltTime)
	p.hips.x -= 6 * force
	p.lean -= 0.08 * force
	p.lead.at.x -= 6 * force
	p.rear.at.x -= 4 * force
	if force > 0.3 {
		p.face = fierce
		if b.HitAt != b.Guard {
			p.face = hurt
		}
	}
}

// stride shuffles the feet. It follows X, so that they grip the floor.
func (f Fighter) stride(p *pose) {
	b := f.Boxer
	if b.Moving == 0 {
		return
	}
	facing := f.facing()
	sin, cos := math.Sincos(b.X.Float() * facing * 2 * math.Pi / strideSpan)
	p.front.at = p.front.at.plus(vec{12 * sin, -8 * max(cos, 0)})
	p.back.at = p.back.at.plus(vec{-12 * sin, -8 * max(-cos, 0)})
}
