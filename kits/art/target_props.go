package art

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// DrawNamedMitt paints a mitt that names its punch, large and gold when lit.
func DrawNamedMitt(c *engine.Canvas, x, y float64, name string, lit bool) {
	radius, face := 30.0, engine.Color(0x7d2f2a)
	if lit {
		radius, face = 42, engine.Gold
	}
	c.Ellipse(x, y, radius, radius*1.1, 0x2a1a22)
	c.Stroke(engine.Ink, 5)
	c.Circle(x-3, y-2, radius-7, face)
	c.Text(name, x, y, engine.TextStyle{Size: 20, Color: engine.White, Outline: true, MaxWidth: radius * 1.7})
}

// DrawTetheredBag paints a double-end bag, starred and gold when in reach.
func DrawTetheredBag(c *engine.Canvas, x, y, size float64, near bool) {
	c.Ellipse(x, Floor, 50*size, 9*size, engine.Ink.Alpha(0.4))
	c.Line(centre, topEdge, x, y, engine.Ink, 9)
	c.LineTo(centre, Floor)
	c.Stroke(engine.White, 4)
	c.Circle(x, y, 56*size, 0x9c1c30)
	c.Stroke(engine.Ink, 6)
	c.Circle(x-5*size, y-6*size, 46*size, 0xe5233d)
	if near {
		c.Stamp(engine.SignStar, x, y, 2*size, engine.Gold)
	}
}

// DrawArmouredMachine paints a workshop and the machine that fills it.
func DrawArmouredMachine(c *engine.Canvas) { c.Backdrop("armoured machine", paintArmouredMachine) }

func paintArmouredMachine(c *engine.Canvas) {
	const limbs engine.Shape = "M510 400h60v56h14v24H480l30-24zM640 400h60v56h24v24H610l30-24zM720 170h60l26 130h14v70h-84v-70h14z"
	const hull engine.Shape = "M460 140H750L700 420H480ZM570 140V92q50-30 100 0v48z"
	sky(c, 0x1c1210, 0x5c2f1a)
	bricks(c, 390, engine.Gold.Alpha(0.07))
	c.StrokeShape("M-16 110H180V400M60 110V400M976 130H880V400", 0x2a1a16, 20)
	c.Glow(600, 280, 380, 260, engine.Color(0xff7a1a).Alpha(0.5))
	ground(c, 0x4a3a36, 0x1d1618)
	c.Ellipse(610, Floor, 170, 16, engine.Ink.Alpha(0.4))
	c.StrokeShape(limbs+hull, engine.Ink, 10)
	c.FillShape(limbs, 0x4b566b)
	c.FillShape(hull, 0x7d8ca3)
	c.FillShape("M700 140h50L700 420H660Z", shade)
	c.FillShape("M578 102l30 8v12h-30zM650 102l-30 8v12h30z", 0xff4d5e)
	vignette(c)
}

// DrawArmourPlate paints a plate that is shut, open or closing.
func DrawArmourPlate(c *engine.Canvas, x, y float64, open, closing bool) {
	c.RoundRect(x-42, y-38, 84, 76, 12, 0x39435a)
	c.Stroke(engine.Ink, 5)
	switch {
	case closing:
		c.Stamp(engine.SignBar, x, y, 1.7, 0xff4d5e)
	case open:
		c.Stamp(engine.SignBurst, x, y, 1.5, engine.Gold)
	default:
		c.Stamp(engine.SignShield, x, y, 1.3, 0xa9b6c9)
	}
}

// DrawLoadingDock paints a quay with three chutes.
func DrawLoadingDock(c *engine.Canvas) { c.Backdrop("loading dock", paintLoadingDock) }

func paintLoadingDock(c *engine.Canvas) {
	sky(c, 0x2a6fa8, 0xcfe8e0)
	skyline(c, 220, 340, 0x6f9db5, 0)
	band(c, 350, 56, 0x1f6a8c)
	ground(c, 0x8a6238, 0x46281e)
	boards(c, 60, engine.Ink.Alpha(0.25))
	for x := 300.0; x < rightEdge; x += 240 {
		c.Rect(x-70, 90, 140, 360, engine.Ink.Alpha(0.14))
	}
	band(c, 72, 22, 0xe8a020)
	vignette(c)
}

// DrawFallingCrate paints a crate that is bigger and darker for its weight.
func DrawFallingCrate(c *engine.Canvas, x, y float64, weight int) {
	half, wood := 34+8*float64(weight), engine.Color(0xe9b468).Mix(0x5c3a28, float64(weight-1)/3)
	c.RoundRect(x-half, y-half, 2*half, 2*half, 4, wood)
	c.Stroke(engine.Ink, 6)
	c.Line(x-half+8, y+half-8, x+half-8, y-half+8, shade, 12)
	c.Rect(x+half-12, y-half, 12, 2*half, shade)
	c.Text(strconv.Itoa(weight), x, y, engine.TextStyle{Size: 52, Color: engine.White, Outline: true})
}
