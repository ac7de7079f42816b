package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
)

const (
	joltTime   = 0.22 // seconds for which a block shakes the guard
	strideSpan = 92   // pixels walked in a step of each foot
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
		p = f.followThrough(progress)
	case combat.Recovery:
		p = f.followThrough(1).towards(stance, smooth(progress))
	case combat.Slipping:
		p = stance.towards(slipped, easeOut(progress*4.5))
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

// stance is the pose between actions, eased out of the one before.
func (f Fighter) stance(now float64) pose {
	b, shift := f.Boxer, &f.Boxer.Shift
	guard := b.Guard
	if b.Phase == combat.Tell { // the rules raise a guard for it, but a wind-up starts from rest
		guard = combat.NoHeight
	}
	p := f.standing(guard, b.Showboating, now)
	if shift.Left == 0 {
		return p
	}
	done := 1 - shift.Left.Seconds()/shift.Length.Seconds()
	switch shift.Phase {
	case combat.Down:
		return floored.towards(kneeling, smooth(done*2)).towards(p, smooth(done*2-1))
	case combat.Tell:
		return f.windUpOf(shift.Punch, now).towards(p, smooth(done))
	default:
		return f.standing(shift.Guard, shift.Showboating, now).towards(p, easeOut(done))
	}
}

// standing is a settled stance: guard, bounce, breath and tiredness.
func (f Fighter) standing(guard combat.Height, showboating bool, now float64) pose {
	b := f.Boxer
	tired := smooth(1 - b.Stamina.Float()/(0.4*combat.FullStamina.Float()))
	p := guards[guard]
	switch {
	case showboating:
		p = f.Quirk.showboat(now)
	case guard == combat.NoHeight:
		p = manners[f.Look.Manner].towards(exhausted, tired)
	case tired > 0.5:
		p.face = weary
	}

	// Heavier people bounce more slowly, and no pair bounces in step.
	beat := now*(9-5*f.Look.Wider) + float64(b.Facing)
	spring := 1 - 0.6*tired
	p.hips = p.hips.plus(vec{2 * math.Sin(beat/2), 3.5 * math.Sin(beat)}.times(spring))
	p.lean += (0.012 + 0.04*tired) * math.Sin(now*4.4)
	p.back.heel -= 0.12 * math.Sin(beat) * spring
	p.lead.at = p.lead.at.plus(vec{3 * math.Cos(beat/2), 3 * math.Sin(beat-1)})
	p.rear.at.y += 2.5 * math.Sin(beat-1.6)

	// At close quarters there is no room for a long guard.
	crowded := f.crowding()
	p.hips.x -= 12 * crowded
	p.lean -= 0.07 * crowded
	p.front.at.x -= 16 * crowded
	p.lead.at.x = mix(p.lead.at.x, min(p.lead.at.x, 50), crowded)
	return p
}

// crowding rises from 0, out of range, to 1 when the boxers are toe to toe.
func (f Fighter) crowding() float64 {
	if f.Gap == 0 {
		return 0
	}
	return smooth((190 - f.Gap.Float()) / 90)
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

// skid is how far forward a fighter who falls near the edge of the stage
// slides, so that their head stays in the picture.
func (f Fighter) skid() float64 {
	const roomNeeded, farthest = 196, 50
	if f.Boxer.Phase != combat.Down || f.Cheering {
		return 0
	}
	room := centre + f.facing()*(f.Boxer.X.Float()-centre)
	return min(max(roomNeeded-room, 0), farthest) * smooth(f.Boxer.Progress())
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
	if b.Moving == 0 && math.Abs(f.Aside) < 4 {
		return
	}
	facing := f.facing()
	sin, cos := math.Sincos(f.X() * facing * 2 * math.Pi / strideSpan)
	p.front.at = p.front.at.plus(vec{12 * sin, -8 * max(cos, 0)})
	p.back.at = p.back.at.plus(vec{-12 * sin, -8 * max(-cos, 0)})
}
