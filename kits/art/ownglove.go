package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// OwnGlove is one of the player's gloves, as the player sees it.
type OwnGlove struct {
	Side  int           // -1 for the left, 1 for the right
	At    engine.Point  // where its latest punch landed
	Since engine.Millis // that punch
	Heavy bool          // whether that punch swept the stage
	Tied  engine.Millis // until the hands, which sag meanwhile, can punch again
}

const (
	// An arm runs back from the cuff along the negative x axis, widening as it
	// nears the eye.
	ownArm      engine.Shape = "M-34-13C-70-17-96-27-130-27Q-150-25-165-29L-330-52V52L-165 31Q-120 30-34 13Z"
	ownArmShade engine.Shape = "M-34 5Q-120 14-165 13L-330 22V52L-165 31Q-120 30-34 13Z"
	ownWraps    engine.Shape = "M-34-14L-56-17V18L-34 14Z"
	ownStreaks  engine.Shape = "M-4-40L-120-46L-8-34ZM-6 34L-110 42L-10 29Z"
	heavySweep  engine.Shape = "M90 420Q480 150 880 330Q480 260 90 420ZM170 452Q500 290 840 392Q500 340 170 452Z"
)

// Draw paints the glove and its arm. A punch is on its target in the frame of
// the press, stays for a moment, and comes back.
func (g OwnGlove) Draw(c *engine.Canvas) {
	const stay, back, restSize, reachSize = 0.06, 0.17, 2.3, 1.55
	side, seconds, look := float64(g.Side), g.Since.Seconds(), Player(c)
	reach, sag := 1-geom.Smooth((seconds-stay)/back), geom.Smooth(g.Tied.Seconds()/0.15)
	rest := geom.V(paint.Centre+side*205, 512+26*sag+4*math.Sin(paint.Time(c)*6+side))
	aim := geom.At(g.At).Plus(geom.V(side*14, 30))
	if g.Heavy {
		const sweepTime = 0.14
		reach = 1 - geom.Smooth((seconds-sweepTime)/(2*back))
		aim = geom.V(paint.Centre-side*geom.Mix(-200, 300, geom.EaseOut(seconds/sweepTime)), 330)
		if reach > 0 {
			c.FillShape(heavySweep, engine.White.Alpha(0.8*reach))
		}
	}
	at, size := rest.Towards(aim, reach), geom.Mix(restSize, reachSize, reach)

	c.Save()
	c.Translate(at.X, at.Y)
	c.Rotate(at.Minus(geom.V(paint.Centre+side*290, 720)).Angle())
	c.Scale(size, -size*side)
	if seconds < 2*stay {
		c.FillShape(ownStreaks, engine.White.Alpha(0.85))
	}
	c.StrokeShape(ownArm+glove, paint.Edge(c), 5)
	c.FillShape(ownArm, look.Skin)
	c.FillShape(ownWraps, 0xdfe3f2)
	c.FillShape(ownArmShade, paint.Shade)
	c.FillShape(gloveHide, look.Gloves.Mix(0x55506b, 0.7*sag*(1-reach)))
	c.FillShape(gloveCuff, look.Trim)
	c.FillShape(gloveShade, paint.Shade)
	c.FillShape(gloveShine, paint.Light)
	c.Restore()
}
