package skiprope

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// skipper is a fighter with a skipping rope.
type skipper struct {
	art.Fighter
	turn    float64 // from 0 as the rope reaches the feet to 1 when it next does; negative at rest
	jumping bool
	crossed bool
	tripped bool
}

var skipping = art.Pose{
	Hips: geom.V(-2, -126), Twist: -0.1, Nod: 0.02,
	Lead: art.Hand{At: geom.V(98, 76), Elbow: 0.35}, Rear: art.Hand{At: geom.V(-98, 76), Elbow: -0.35},
	Front: art.Foot{At: geom.V(16, 0), Heel: 0.3}, Back: art.Foot{At: geom.V(-22, 0), Heel: 0.3}, Face: art.Calm,
}

// draw paints the skipper, with the rope in front on its way down and behind
// on its way up.
func (s skipper) draw(c *engine.Canvas) {
	if s.Cheering {
		s.Fighter.Draw(c)
		return
	}
	p := s.skippingPose(c.Viewer.Time)
	// The rope passes under the feet a moment after they leave the ground.
	sin, cos := math.Sincos(2 * math.Pi * (max(s.turn, 0) - 0.12))
	if s.jumping && s.turn >= 0 {
		s.Lift = 40 * math.Sin(math.Pi*geom.Unit(s.turn/0.62))
	}
	s.DrawShadow(c)

	c.Save()
	c.Translate(s.Boxer.X.Float(), art.Floor-s.Lift)
	c.Scale(1+s.Look.Taller, 1+s.Look.Taller)
	apex := geom.Mix(-372, 8+s.Lift, (cos+1)/2)
	inFront := sin < 0 || s.tripped
	if s.tripped || s.turn < 0 {
		apex = 4
	}
	if !inFront {
		drawSkippingRope(c, p, apex, 0xc9a52a)
	}
	c.Save()
	fig := art.NewFigure(c, s.Look, p)
	fig.Legs(0.8, 0.5)
	fig.Torso()
	fig.Head()
	fig.Arm(p.Lead, 27)
	fig.Arm(p.Rear, -27)
	c.Restore()
	if inFront {
		drawSkippingRope(c, p, apex, 0xfff04d)
	}
	c.Restore()
}

func (s skipper) skippingPose(now float64) art.Pose {
	p := skipping
	if s.turn < 0 {
		p.Hips.Y += 2 * math.Sin(now*4)
		return p
	}
	// The wrists circle, and the knees give as the feet land.
	wrist := geom.V(0, 9).Turned(2 * math.Pi * s.turn)
	p.Lead.At, p.Rear.At = p.Lead.At.Plus(wrist), p.Rear.At.Plus(geom.V(-wrist.X, wrist.Y))
	p.Hips.Y += 12 * math.Sin(math.Pi*geom.Unit((s.turn-0.62)/0.38))
	switch {
	case s.tripped:
		p.Lean, p.Nod, p.Face = 0.25, 0.3, art.Hurt
		p.Back = art.Foot{At: geom.V(-64, -30), Heel: 1}
	case s.jumping && s.crossed:
		over := geom.Smooth(3 * math.Sin(math.Pi*s.turn))
		p.Lead.At.X, p.Rear.At.X = geom.Mix(p.Lead.At.X, -52, over), geom.Mix(p.Rear.At.X, 56, over)
		p.Face = art.Smirking
	}
	return p
}

// drawSkippingRope hangs a loop between the gloves, reaching to a height.
func drawSkippingRope(c *engine.Canvas, p art.Pose, apex float64, color engine.Color) {
	left, right := p.Chest().Plus(p.Rear.At), p.Chest().Plus(p.Lead.At)
	c.BeginPath()
	c.MoveTo(left.X*1.2, left.Y)
	c.QuadTo(-150, apex, 0, apex)
	c.QuadTo(150, apex, right.X*1.2, right.Y)
	c.Stroke(engine.Ink, 10)
	c.Stroke(color, 5)
}
