package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Pose places a fighter who faces right, with the origin on the floor under
// their centre. Angles are clockwise, so a positive one tips forwards.
type Pose struct {
	Hips        geom.Vec
	Lean        float64 // of the torso
	Twist       float64 // 0 with the lead shoulder forward, 1 with the rear
	Nod         float64 // of the head, from upright
	Lead, Rear  Hand
	Front, Back Foot
	Face        Expression
}

// Hand places one glove.
type Hand struct {
	At    geom.Vec // the glove's centre, from the chest
	Elbow float64  // 1 hangs down, -1 is raised, and 0 points at the viewer
	Wrist float64  // the glove's turn from the line of the forearm
}

// Foot places one boot.
type Foot struct {
	At   geom.Vec // from the floor
	Heel float64  // how far it is tipped on to the toes
}

// Towards blends two poses. The face changes early, so that it leads the body.
func (p Pose) Towards(q Pose, by float64) Pose {
	if by > 0.3 {
		p.Face = q.Face
	}
	return Pose{
		Hips:  p.Hips.Towards(q.Hips, by),
		Lean:  geom.Mix(p.Lean, q.Lean, by),
		Twist: geom.Mix(p.Twist, q.Twist, by),
		Nod:   geom.Mix(p.Nod, q.Nod, by),
		Lead:  p.Lead.towards(q.Lead, by),
		Rear:  p.Rear.towards(q.Rear, by),
		Front: p.Front.towards(q.Front, by),
		Back:  p.Back.towards(q.Back, by),
		Face:  p.Face,
	}
}

func (h Hand) towards(to Hand, by float64) Hand {
	return Hand{h.At.Towards(to.At, by), geom.Mix(h.Elbow, to.Elbow, by), geom.Mix(h.Wrist, to.Wrist, by)}
}

func (f Foot) towards(to Foot, by float64) Foot {
	return Foot{f.At.Towards(to.At, by), geom.Mix(f.Heel, to.Heel, by)}
}

// onTorso finds a point given from the hips, as if the torso were upright.
func (p Pose) onTorso(x, y float64) geom.Vec { return p.Hips.Plus(geom.V(x, y).Turned(p.Lean)) }

// Chest returns the point between the shoulders.
func (p Pose) Chest() geom.Vec { return p.onTorso(0, -shoulderHeight) }

func (p Pose) head() geom.Vec {
	return p.onTorso(4, -neckHeight).Plus(geom.V(2, -headHeight).Turned(p.Nod))
}

// puncher returns the hand that throws a punch.
func (p *Pose) puncher(punch combat.Punch) *Hand {
	if punch == combat.Jab {
		return &p.Lead
	}
	return &p.Rear
}

// joint finds the elbow or knee between two bones that run from root to end.
// With bend at 1 it is clockwise of the straight line; nearer 0 the limb is
// turned towards the viewer and foreshortened. Out of reach, the bones stretch.
func joint(root, end geom.Vec, first, second, bend float64) geom.Vec {
	line := end.Minus(root)
	span := max(line.Length(), 1)
	along := span * first / (first + second)
	if span < first+second {
		along = max((first*first-second*second+span*span)/(2*span), -first)
	}
	aside := math.Sqrt(max(first*first-along*along, 0))
	return root.Plus(geom.V(along, aside*bend).Turned(line.Angle()))
}
