package roadwork

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// joggerStep is how many pixels a jogger travels from one footfall to the next.
const joggerStep = 145

// jogger is a boxer who runs to the right, at four fifths of the usual size.
type jogger struct {
	look      art.Look
	x         float64
	travelled float64 // in pixels; it turns the legs
	beating   hazard  // which decides the move
	move      float64 // how much of the move is left, from 1 to 0
	stumble   float64 // the same, for a stumble
}

var hazardMoves = [...]art.Pose{
	hydrant: {
		Hips: geom.V(0, -112), Lean: 0.3, Twist: 0.4,
		Lead: art.Hand{At: geom.V(-70, 30), Elbow: 1}, Rear: art.Hand{At: geom.V(84, -10), Elbow: 1},
		Front: art.Foot{At: geom.V(104, -62), Heel: -0.6},
		Back:  art.Foot{At: geom.V(-84, -50), Heel: 1.5}, Face: art.Fierce,
	},
	hangingSign: art.Slipped,
	crateStack: {
		Hips: geom.V(4, -118), Lean: 0.3, Twist: 1, Nod: 0.1,
		Lead: art.Hand{At: geom.V(-30, 50), Elbow: 1},
		Rear: art.Hand{At: geom.V(128, -6), Elbow: 0.4}, Face: art.Fierce,
	},
}

func (j jogger) pose() art.Pose {
	turn := j.travelled * math.Pi / joggerStep
	step := func(turn float64) art.Foot {
		sin, cos := math.Sincos(turn)
		return art.Foot{At: geom.V(72*sin-12, -max(cos-0.5*sin, 0)*52), Heel: 0.45 - 0.7*sin}
	}
	pump := math.Sin(turn + 0.9)
	running := art.Pose{
		Hips: geom.V(0, -120-8*math.Abs(math.Sin(turn))), Lean: 0.22, Twist: 0.4 + 0.4*pump, Nod: 0.04,
		Lead:  art.Hand{At: geom.V(30-50*pump, 42+20*pump), Elbow: 1},
		Rear:  art.Hand{At: geom.V(20+56*pump, 44-24*pump), Elbow: 1},
		Front: step(turn + 0.9), Back: step(turn + 0.9 + math.Pi),
	}
	move := hazardMoves[j.beating]
	if j.beating == crateStack {
		move.Front, move.Back = running.Front, running.Back
	}
	moving := running.Towards(move, geom.Smooth(7*min(j.move, 1-j.move)))
	return moving.Towards(art.SnappedBack, geom.Smooth(2*j.stumble))
}

// draw paints the jogger and their shadow.
func (j jogger) draw(c *engine.Canvas) {
	const size, leap = 0.8, 112
	lift := 0.0
	if j.beating == hydrant {
		lift = leap * geom.EaseOut(2*min(j.move, 1-j.move))
	}
	c.Ellipse(j.x, art.Floor, 66/(1+lift/200), 11, engine.Ink.Alpha(0.4))

	p := j.pose()
	c.Save()
	c.Translate(j.x, art.Floor-lift)
	c.Scale(size, size)
	fig := art.NewFigure(c, j.look, p)
	fig.Arm(p.Lead, geom.Mix(27, -8, p.Twist))
	fig.Legs(1, 1)
	fig.Torso()
	fig.Head()
	fig.Arm(p.Rear, geom.Mix(-27, 16, p.Twist))
	c.Restore()
}
