package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	joltTime   = 0.22 // seconds for which a block shakes the guard
	strideSpan = 92   // pixels walked in a step of each foot
)

// pose works out the fighter's pose at a time, from the boxer's state alone.
func (f Fighter) pose(now float64) Pose {
	b := f.Boxer
	if f.Cheering {
		return cheer(now)
	}
	stance, progress := f.stance(now), geom.Unit(b.Progress())
	p := stance
	switch b.Phase {
	case combat.Tell:
		p = stance.Towards(f.windUp(now), geom.EaseOut(progress*2.5))
	case combat.Startup:
		p = f.throw(stance, progress, now)
	case combat.Active:
		p = f.followThrough(progress)
	case combat.Recovery:
		p = f.followThrough(1).Towards(stance, geom.Smooth(progress))
	case combat.Slipping:
		p = stance.Towards(Slipped, geom.EaseOut(progress*4.5))
	case combat.SlipRecovery:
		p = Slipped.Towards(stance, geom.Smooth(progress))
	case combat.Stunned:
		if b.Dazed && b.SinceStruck.Seconds() > joltTime {
			return swaying(now).Towards(stance, geom.Smooth((progress-0.85)/0.15))
		}
		p = f.reel(progress).Towards(stance, geom.Smooth((progress-0.4)/0.6))
	case combat.Down:
		return f.fall(progress)
	}
	f.jolt(&p)
	f.stride(&p)
	return p
}

// stance is the pose between actions, eased out of the one before.
func (f Fighter) stance(now float64) Pose {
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
		return floored.Towards(kneeling, geom.Smooth(done*2)).Towards(p, geom.Smooth(done*2-1))
	case combat.Tell:
		return f.windUpOf(shift.Punch, now).Towards(p, geom.Smooth(done))
	default:
		return f.standing(shift.Guard, shift.Showboating, now).Towards(p, geom.EaseOut(done))
	}
}

// standing is a settled stance: guard, bounce, breath and tiredness.
func (f Fighter) standing(guard combat.Height, showboating bool, now float64) Pose {
	b := f.Boxer
	tired := geom.Smooth(1 - b.Stamina.Float()/(0.4*combat.FullStamina.Float()))
	p := guards[guard]
	switch {
	case showboating:
		p = f.Quirk.showboat(now)
	case guard == combat.NoHeight:
		p = manners[f.Look.Manner].Towards(exhausted, tired)
	case tired > 0.5:
		p.Face = Weary
	}

	// Heavier people bounce more slowly, and no pair bounces in step.
	beat := now*(9-5*f.Look.Wider) + float64(b.Facing)
	spring := 1 - 0.6*tired
	p.Hips = p.Hips.Plus(geom.V(2*math.Sin(beat/2), 3.5*math.Sin(beat)).Times(spring))
	p.Lean += (0.012 + 0.04*tired) * math.Sin(now*4.4)
	p.Back.Heel -= 0.12 * math.Sin(beat) * spring
	p.Lead.At = p.Lead.At.Plus(geom.V(3*math.Cos(beat/2), 3*math.Sin(beat-1)))
	p.Rear.At.Y += 2.5 * math.Sin(beat-1.6)

	// At close quarters there is no room for a long guard.
	crowded := f.crowding()
	p.Hips.X -= 12 * crowded
	p.Lean -= 0.07 * crowded
	p.Front.At.X -= 16 * crowded
	p.Lead.At.X = geom.Mix(p.Lead.At.X, min(p.Lead.At.X, 50), crowded)
	return p
}

// crowding rises from 0, out of range, to 1 when the boxers are toe to toe.
func (f Fighter) crowding() float64 {
	if f.Gap == 0 {
		return 0
	}
	return geom.Smooth((190 - f.Gap.Float()) / 90)
}

// reel is the pose of a clean hit, which carries on a little after the impact.
func (f Fighter) reel(progress float64) Pose {
	carry := geom.EaseOut(progress * 4)
	if f.Boxer.HitAt == combat.Low {
		p := folded
		p.Hips.Y += 12 * carry
		p.Lean += 0.14 * carry
		return p
	}
	p := SnappedBack
	p.Lean -= 0.14 * carry
	p.Nod -= 0.2 * carry
	return p
}

// swaying is the pose of a daze.
func swaying(now float64) Pose {
	p, sway := exhausted, math.Sin(now*5)
	p.Hips.X += 8 * sway
	p.Lean += 0.16 * sway
	p.Nod += 0.25 * math.Sin(now*5-1)
	p.Face = Senseless
	return p
}

// fall goes from the blow, through the air, to one bounce on the floor.
func (f Fighter) fall(progress float64) Pose {
	const airborne, landed = 0.36, 0.7
	if f.Boxer.Length == 0 {
		return floored
	}
	if progress < airborne {
		return f.reel(0).Towards(toppling, progress/airborne)
	}
	drop := geom.Unit((progress - airborne) / (landed - airborne))
	p := toppling.Towards(floored, geom.Mix(drop, drop*drop, 0.5))
	bounce := math.Sin(math.Pi * geom.Unit((progress-landed)/(1-landed)))
	p.Hips.Y -= 9 * bounce
	p.Nod += 0.3 * bounce
	p.Back.At.Y -= 26 * bounce
	return p
}

// skid is how far forward a fighter who falls near the edge of the stage
// slides, so that their head stays in the picture.
func (f Fighter) skid() float64 {
	const roomNeeded, farthest = 196, 50
	if f.Boxer.Phase != combat.Down || f.Cheering {
		return 0
	}
	room := paint.Centre + f.facing()*(f.Boxer.X.Float()-paint.Centre)
	return min(max(roomNeeded-room, 0), farthest) * geom.Smooth(f.Boxer.Progress())
}

func cheer(now float64) Pose {
	p, pump := triumphant, math.Sin(now*7)
	p.Hips.Y += 4 + 4*pump
	p.Lead.At.Y += 9 * pump
	p.Rear.At.Y += 9 * pump
	return p
}

// jolt drives a guard back when it stops a punch.
func (f Fighter) jolt(p *Pose) {
	b := f.Boxer
	if b.Struck == 0 || b.Guard == combat.NoHeight {
		return
	}
	force := 1 - geom.Smooth(b.SinceStruck.Seconds()/joltTime)
	p.Hips.X -= 6 * force
	p.Lean -= 0.08 * force
	p.Lead.At.X -= 6 * force
	p.Rear.At.X -= 4 * force
	if force > 0.3 {
		p.Face = Fierce
		if b.HitAt != b.Guard {
			p.Face = Hurt
		}
	}
}

// stride shuffles the feet. It follows X, so that they grip the floor.
func (f Fighter) stride(p *Pose) {
	b := f.Boxer
	if b.Moving == 0 && math.Abs(f.Aside) < 4 {
		return
	}
	facing := f.facing()
	sin, cos := math.Sincos(f.X() * facing * 2 * math.Pi / strideSpan)
	p.Front.At = p.Front.At.Plus(geom.V(12*sin, -8*max(cos, 0)))
	p.Back.At = p.Back.At.Plus(geom.V(-12*sin, -8*max(-cos, 0)))
}
