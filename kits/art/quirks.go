package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Quirk is one person's body language: a gesture with each tell, an emblem and
// a flourish. A nil one is none.
type Quirk struct {
	tell     gesture
	emblem   engine.Shape // pops up beside the head in a tell, and circles a flourish
	flourish [2]pose      // a showboat goes to and fro between these
	tempo    float64      // of that, in radians a second
	hop      float64      // pixels that a step of the walk-in leaves the floor
}

// gesture is added to a wind-up. It moves only the free hand, the head and the
// front foot, so the loaded glove and the crouch still give the punch's height.
type gesture struct {
	hand  vec // from its usual place
	sway  vec // how far the hand goes to and fro
	round bool
	nod   float64 // how far the head rocks
	stamp float64 // pixels that the front foot lifts
	tempo float64
	face  expression
}

// Hop returns how far off the floor a person is, some way into their walk-in.
func (q *Quirk) Hop(progress float64) float64 {
	const steps = 4
	if q == nil {
		return 0
	}
	return q.hop * math.Abs(math.Sin(unit(progress)*steps*math.Pi))
}

func (g *gesture) addTo(p *pose, punch combat.Punch, now float64) {
	free := &p.lead
	if punch == combat.Jab {
		free = &p.rear
	}
	sin, cos := math.Sincos(now * g.tempo)
	if !g.round {
		cos = sin
	}
	free.at = free.at.plus(g.hand).plus(vec{g.sway.x * sin, g.sway.y * cos})
	p.nod += g.nod * sin
	p.front.at.y -= g.stamp * max(sin, 0)
	p.face = g.face
}

func (q *Quirk) showboat(now float64) pose {
	if q == nil {
		return cheer(now)
	}
	p := q.flourish[0].towards(q.flourish[1], (1+math.Sin(now*q.tempo))/2)
	p.face = q.flourish[0].face
	return p
}

// drawEmblem paints the person's mark behind them, clear of the gloves.
func (f Fighter) drawEmblem(fig *figure, now float64) {
	b := f.Boxer
	switch {
	case f.Quirk == nil || f.Cheering:
	case b.Phase == combat.Tell:
		size := 0.4 + 0.7*easeOut(b.Progress()*4)
		fig.emblem(f.Quirk.emblem, fig.pose.head().plus(vec{-24, -84}), size)
	case b.Showboating:
		for _, side := range [...]float64{-1, 1} {
			fig.emblem(f.Quirk.emblem, vec{side * 96, -170 + side*16*math.Sin(now*5)}, 1)
		}
	}
}

func (fig *figure) emblem(shape engine.Shape, at vec, size float64) {
	fig.placeStretched(at, 0, vec{size, size})
	fig.c.StrokeShape(shape, engine.Ink, 7)
	fig.fill(shape, fig.look.Gloves.Mix(engine.White, 0.45))
}

// posing returns an upright pose with the gloves at two places from the chest.
// A glove that is behind and above the shoulder has its elbow turned out.
func posing(face expression, sink, lean, nod float64, lead, rear vec) pose {
	p := pose{
		hips: vec{-6, -128 + sink}, lean: lean, twist: -0.1, nod: nod,
		lead: hand{at: lead, elbow: 1}, rear: hand{at: rear, elbow: 1},
		front: frontFoot, back: backFoot, face: face,
	}
	if rear.x < -30 && rear.y < 0 {
		p.rear.elbow = -1
	}
	return p
}
