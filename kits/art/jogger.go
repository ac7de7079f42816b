package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// JoggerStep is how many pixels a [Jogger] travels from one footfall to the next.
const JoggerStep = 145

// Jogger is a boxer who runs to the right, at four fifths of the usual size.
type Jogger struct {
	Look      Look
	X         float64
	Travelled float64 // in pixels; it turns the legs
	Beating   Hazard  // which decides the move
	Move      float64 // how much of the move is left, from 1 to 0
	Stumble   float64 // the same, for a stumble
}

var hazardMoves = [...]pose{
	Hydrant: {
		hips: vec{0, -112}, lean: 0.3, twist: 0.4,
		lead: hand{at: vec{-70, 30}, elbow: 1}, rear: hand{at: vec{84, -10}, elbow: 1},
		front: foot{at: vec{104, -62}, heel: -0.6}, back: foot{at: vec{-84, -50}, heel: 1.5}, face: fierce,
	},
	HangingSign: slipped,
	CrateStack: {
		hips: vec{4, -118}, lean: 0.3, twist: 1, nod: 0.1,
		lead: hand{at: vec{-30, 50}, elbow: 1}, rear: hand{at: vec{128, -6}, elbow: 0.4}, face: fierce,
	},
}

func (j Jogger) pose() pose {
	turn := j.Travelled * math.Pi / JoggerStep
	step := func(turn float64) foot {
		sin, cos := math.Sincos(turn)
		return foot{at: vec{72*sin - 12, -max(cos-0.5*sin, 0) * 52}, heel: 0.45 - 0.7*sin}
	}
	pump := math.Sin(turn + 0.9)
	running := pose{
		hips: vec{0, -120 - 8*math.Abs(math.Sin(turn))}, lean: 0.22, twist: 0.4 + 0.4*pump, nod: 0.04,
		lead:  hand{at: vec{30 - 50*pump, 42 + 20*pump}, elbow: 1},
		rear:  hand{at: vec{20 + 56*pump, 44 - 24*pump}, elbow: 1},
		front: step(turn + 0.9), back: step(turn + 0.9 + math.Pi),
	}
	move := hazardMoves[j.Beating]
	if j.Beating == CrateStack {
		move.front, move.back = running.front, running.back
	}
	return running.towards(move, smooth(7*min(j.Move, 1-j.Move))).towards(snappedBack, smooth(2*j.Stumble))
}

// Draw paints the jogger and their shadow.
func (j Jogger) Draw(c *engine.Canvas) {
	const size, leap = 0.8, 112
	lift := 0.0
	if j.Beating == Hydrant {
		lift = leap * easeOut(2*min(j.Move, 1-j.Move))
	}
	c.Ellipse(j.X, Floor, 66/(1+lift/200), 11, engine.Ink.Alpha(0.4))

	p := j.pose()
	c.Save()
	c.Translate(j.X, Floor-lift)
	c.Scale(size, size)
	fig := freeFigure(c, j.Look, p)
	fig.arm(p.lead, mix(27, -8, p.twist), false)
	fig.leg(p.front, 10, 1, farTrunksLeg)
	fig.leg(p.back, -10, 1, nearTrunksLeg)
	fig.torso()
	fig.head("")
	fig.arm(p.rear, mix(-27, 16, p.twist), false)
	c.Restore()
}

// freeFigure returns a figure for a pose that comes from no Boxer.
func freeFigure(c *engine.Canvas, look Look, p pose) figure {
	fig := figure{pen: pen{c: c}, look: look, pose: p, edge: engine.Ink}
	if c.Viewer.HighContrast {
		fig.edge = engine.White
	}
	return fig
}
