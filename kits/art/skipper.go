package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Skipper is a fighter with a skipping rope.
type Skipper struct {
	Fighter
	Turn    float64 // from 0 as the rope reaches the feet to 1 when it next does; negative at rest
	Jumping bool
	Crossed bool
	Tripped bool
}

var skipping = pose{
	hips: vec{-2, -126}, twist: -0.1, nod: 0.02,
	lead: hand{at: vec{98, 76}, elbow: 0.35}, rear: hand{at: vec{-98, 76}, elbow: -0.35},
	front: foot{at: vec{16, 0}, heel: 0.3}, back: foot{at: vec{-22, 0}, heel: 0.3}, face: calm,
}

// Draw paints the skipper, with the rope in front on its way down and behind
// on its way up.
func (s Skipper) Draw(c *engine.Canvas) {
	if s.Cheering {
		s.Fighter.Draw(c)
		return
	}
	p := s.skippingPose(c.Viewer.Time)
	// The rope passes under the feet a moment after they leave the ground.
	sin, cos := math.Sincos(2 * math.Pi * (max(s.Turn, 0) - 0.12))
	if s.Jumping && s.Turn >= 0 {
		s.Lift = 40 * math.Sin(math.Pi*unit(s.Turn/0.62))
	}
	s.drawShadow(c)

	c.Save()
	c.Translate(s.Boxer.X.Float(), Floor-s.Lift)
	c.Scale(s.Look.scale(), s.Look.scale())
	apex := mix(-372, 8+s.Lift, (cos+1)/2)
	inFront := sin < 0 || s.Tripped
	if s.Tripped || s.Turn < 0 {
		apex = 4
	}
	if !inFront {
		drawSkippingRope(c, p, apex, 0xc9a52a)
	}
	c.Save()
	fig := figure{pen: pen{c: c}, look: s.Look, pose: p, edge: engine.Ink}
	if c.Viewer.HighContrast {
		fig.edge = engine.White
	}
	fig.leg(p.front, 10, 0.8, farTrunksLeg)
	fig.leg(p.back, -10, 0.5, nearTrunksLeg)
	fig.torso()
	fig.head("")
	fig.arm(p.lead, 27, false)
	fig.arm(p.rear, -27, false)
	c.Restore()
	if inFront {
		drawSkippingRope(c, p, apex, 0xfff04d)
	}
	c.Restore()
}

func (s Skipper) skippingPose(now float64) pose {
	p := skipping
	if s.Turn < 0 {
		p.hips.y += 2 * math.Sin(now*4)
		return p
	}
	// The wrists circle, and the knees give as the feet land.
	wrist := vec{0, 9}.turned(2 * math.Pi * s.Turn)
	p.lead.at, p.rear.at = p.lead.at.plus(wrist), p.rear.at.plus(vec{-wrist.x, wrist.y})
	p.hips.y += 12 * math.Sin(math.Pi*unit((s.Turn-0.62)/0.38))
	switch {
	case s.Tripped:
		p.lean, p.nod, p.face = 0.25, 0.3, hurt
		p.back = foot{at: vec{-64, -30}, heel: 1}
	case s.Jumping && s.Crossed:
		over := smooth(3 * math.Sin(math.Pi*s.Turn))
		p.lead.at.x, p.rear.at.x = mix(p.lead.at.x, -52, over), mix(p.rear.at.x, 56, over)
		p.face = smirking
	}
	return p
}

// drawSkippingRope hangs a loop between the gloves, reaching to a height.
func drawSkippingRope(c *engine.Canvas, p pose, apex float64, color engine.Color) {
	left, right := p.chest().plus(p.rear.at), p.chest().plus(p.lead.at)
	c.BeginPath()
	c.MoveTo(left.x*1.2, left.y)
	c.QuadTo(-150, apex, 0, apex)
	c.QuadTo(150, apex, right.x*1.2, right.y)
	c.Stroke(engine.Ink, 10)
	c.Stroke(color, 5)
}
