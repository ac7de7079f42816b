package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Quirk is one person's body language: a gesture with each tell, an emblem and
// a flourish. A nil one is none.
type Quirk struct {
	tell     gesture
	emblem   engine.Shape // pops up beside the head in a tell, and circles a flourish
	flourish [2]Pose      // a showboat goes to and fro between these
	tempo    float64      // of that, in radians a second
	hop      float64      // pixels that a step of the walk-in leaves the floor
}

// gesture is added to a wind-up. It moves only the free hand, the head and the
// front foot, so the loaded glove and the crouch still give the punch's height.
type gesture struct {
	hand  geom.Vec // from its usual place
	sway  geom.Vec // how far the hand goes to and fro
	round bool
	nod   float64 // how far the head rocks
	stamp float64 // pixels that the front foot lifts
	tempo float64
	face  Expression
}

// Hop returns how far off the floor a person is, some way into their walk-in.
func (q *Quirk) Hop(progress float64) float64 {
	const steps = 4
	if q == nil {
		return 0
	}
	return q.hop * math.Abs(math.Sin(geom.Unit(progress)*steps*math.Pi))
}

func (g *gesture) addTo(p *Pose, punch combat.Punch, now float64) {
	free := &p.Lead
	if punch == combat.Jab {
		free = &p.Rear
	}
	sin, cos := math.Sincos(now * g.tempo)
	if !g.round {
		cos = sin
	}
	free.At = free.At.Plus(g.hand).Plus(geom.V(g.sway.X*sin, g.sway.Y*cos))
	p.Nod += g.nod * sin
	p.Front.At.Y -= g.stamp * max(sin, 0)
	p.Face = g.face
}

func (q *Quirk) showboat(now float64) Pose {
	if q == nil {
		return cheer(now)
	}
	p := q.flourish[0].Towards(q.flourish[1], (1+math.Sin(now*q.tempo))/2)
	p.Face = q.flourish[0].Face
	return p
}

func (q *Quirk) mark() engine.Shape {
	if q == nil {
		return engine.SignBurst
	}
	return q.emblem
}

// drawHerald rings a boxer with their mark for as long as their signature lasts.
func (f Fighter) drawHerald(fig *Figure, now float64) {
	const marks = 5
	if !f.Boxer.Signature {
		return
	}
	for i := range marks {
		sin, cos := math.Sincos(now*3 + 2*math.Pi*float64(i)/marks)
		fig.emblem(f.Quirk.mark(), geom.V(-24+104*cos, -176+128*sin), 1.15)
	}
}

// drawEmblem paints the person's mark behind them, clear of the gloves.
func (f Fighter) drawEmblem(fig *Figure, now float64) {
	b := f.Boxer
	switch {
	case f.Quirk == nil || f.Cheering || f.heldBy > 0 || b.Signature:
	case b.Phase == combat.Tell:
		size := 0.4 + 0.7*geom.EaseOut(b.Progress()*4)
		fig.emblem(f.Quirk.emblem, fig.pose.head().Plus(geom.V(-24, -84)), size)
	case b.Showboating:
		for _, side := range [...]float64{-1, 1} {
			fig.emblem(f.Quirk.emblem, geom.V(side*96, -170+side*16*math.Sin(now*5)), 1)
		}
	}
}

func (fig *Figure) emblem(shape engine.Shape, at geom.Vec, size float64) {
	fig.placeStretched(at, 0, geom.V(size, size))
	fig.c.StrokeShape(shape, engine.Ink, 7)
	fig.Fill(shape, fig.look.Gloves.Mix(engine.White, 0.45))
}

// posing returns an upright pose with the gloves at two places from the chest.
// A glove that is behind and above the shoulder has its elbow turned out.
func posing(face Expression, sink, lean, nod float64, lead, rear geom.Vec) Pose {
	p := Pose{
		Hips: geom.V(-6, -128+sink), Lean: lean, Twist: -0.1, Nod: nod,
		Lead: Hand{At: lead, Elbow: 1}, Rear: Hand{At: rear, Elbow: 1},
		Front: frontFoot, Back: backFoot, Face: face,
	}
	if rear.X < -30 && rear.Y < 0 {
		p.Rear.Elbow = -1
	}
	return p
}
