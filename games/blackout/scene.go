package blackout

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

const fadeTime = 0.5 // seconds for which a glint or a blow gives light

// inTheDark dims a fighter, less so just after a blow has landed.
func inTheDark(d *defence.Drill, side combat.Side, look art.Look) art.Look {
	darkest := [...]float64{combat.Player: 0.68, combat.Opponent: 0.97}[side]
	if d.You.Struck == 0 {
		return look.Dimmed(darkest)
	}
	return look.Dimmed(darkest * min(0.5+d.You.SinceStruck.Seconds()/fadeTime/2, 1))
}

// drawHerGlove paints the glint of a wind-up that began at a time.
func drawHerGlove(c *engine.Canvas, d *defence.Drill, toldAt engine.Millis) {
	if x, y := d.Target(); d.Them.Punch != combat.NoPunch || d.Run.Now() == 0 {
		drawGlint(c, x+40, y, 1-(d.Run.Now()-toldAt).Seconds()/fadeTime)
	}
}

// drawCellar paints a basement in a power cut, with one barred window.
func drawCellar(c *engine.Canvas) { c.Backdrop("cellar", paintCellar) }

func paintCellar(c *engine.Canvas) {
	const moon, night engine.Color = 0x7f9cf5, 0x03030a
	c.Cover(night)
	c.Glow(paint.Centre, 280, 400, 280, moon.Alpha(0.34))
	paint.Bricks(c, paint.Horizon, night.Alpha(0.3))
	c.Gradient(420, 78, 120, 56, 0xcfdcff, moon)
	c.StrokeShape("M420 78h120v56H420zM450 78v56M480 78v56M510 78v56", night, 6)
	c.FillShape("M420 136H540L660 480H300Z", moon.Alpha(0.09))
	c.StrokeShape("M640-16V112M180 404V150H340V-16M700 404V210H976", night, 7)
	c.FillShape("M632 108h16l26 30h-68z", night)
	paint.Ground(c, 0x080a1a, night)
	c.Glow(paint.Centre, 472, 320, 54, moon.Alpha(0.5))
}

// drawDarkness paints the black at both sides of the stage, into which
// whoever leaves the middle disappears.
func drawDarkness(c *engine.Canvas) {
	if c.Viewer.HighContrast {
		return
	}
	const clear, fade = 170, 170
	for _, turn := range [...]float64{math.Pi / 2, -math.Pi / 2} {
		c.Save()
		c.Translate(paint.Centre, engine.StageHeight/2)
		c.Rotate(turn)
		c.Gradient(-paint.Centre, clear, 2*paint.Centre, fade, engine.Black.Alpha(0), engine.Black)
		c.Rect(-paint.Centre, clear+fade-1, 2*paint.Centre, paint.Centre, engine.Black)
		c.Restore()
	}
}

// drawGlint paints a four-pointed gleam, at a size from 0 to 1.
func drawGlint(c *engine.Canvas, x, y, size float64) {
	if size <= 0 {
		return
	}
	const gleam engine.Shape = "M0-60Q5-5 80 0Q5 5 0 60Q-5 5-80 0Q-5-5 0-60Z"
	c.Glow(x, y, 70*size, 70*size, engine.Color(0xbfe6ff).Alpha(0.7))
	paint.Scaled(c, gleam, geom.V(x, y), geom.V(size, size), engine.White)
}
