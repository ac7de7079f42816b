package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
)

// pose places a fighter who faces right, with the origin on the floor under
// their centre. Angles are clockwise, so a positive one tips forwards.
type pose struct {
	hips        vec
	lean        float64 // of the torso
	twist       float64 // 0 with the lead shoulder forward, 1 with the rear
	nod         float64 // of the head, from upright
	lead, rear  hand
	front, back foot
	face        expression
}

type hand struct {
	at    vec     // the glove's centre, from the chest
	elbow float64 // 1 hangs down, -1 is raised, and 0 points at the viewer
	wrist float64 // the glove's turn from the line of the forearm
}

type foot struct {
	at   vec     // from the floor
	heel float64 // how far it is tipped on to the toes
}

// towards blends two poses. The face changes early, so that it leads the body.
func (p pose) towards(q pose, by float64) pose {
	if by > 0.3 {
		p.face = q.face
	}
	return pose{
		hips:  p.hips.towards(q.hips, by),
		lean:  mix(p.lean, q.lean, by),
		twist: mix(p.twist, q.twist, by),
		nod:   mix(p.nod, q.nod, by),
		lead:  p.lead.towards(q.lead, by),
		rear:  p.rear.towards(q.rear, by),
		front: p.front.towards(q.front, by),
		back:  p.back.towards(q.back, by),
		face:  p.face,
	}
}

func (h hand) towards(to hand, by float64) hand {
	return hand{h.at.towards(to.at, by), mix(h.elbow, to.elbow, by), mix(h.wrist, to.wrist, by)}
}

func (f foot) towards(to foot, by float64) foot {
	return foot{f.at.towards(to.at, by), mix(f.heel, to.heel, by)}
}

// onTorso finds a point given from the hips, as if the torso were upright.
func (p pose) onTorso(x, y float64) vec { return p.hips.plus(vec{x, y}.turned(p.lean)) }

func (p pose) chest() vec { return p.onTorso(0, -shoulderHeight) }

func (p pose) head() vec {
	return p.onTorso(4, -neckHeight).plus(vec{2, -headHeight}.turned(p.nod))
}

// puncher returns the hand that throws a punch.
func (p *pose) puncher(punch combat.Punch) *hand {
	if punch == combat.Jab {
		return &p.lead
	}
	return &p.rear
}

// joint finds the elbow or knee between two bones that run from root to end.
// With bend at 1 it is clockwise of the straight line; nearer 0 the limb is
// turned towards the viewer and foreshortened. Out of reach, the bones stretch.
func joint(root, end vec, first, second, bend float64) vec {
	line := end.minus(root)
	span := max(line.length(), 1)
	along := span * first / (first + second)
	if span < first+second {
		along = max((first*first-second*second+span*span)/(2*span), -first)
	}
	aside := math.Sqrt(max(first*first-along*along, 0))
	return root.plus(vec{along, aside * bend}.turned(line.angle()))
}
