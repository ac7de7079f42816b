package lastmoment

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

// drawRing closes a ring on the coming punch's mark, to meet it a time before the glove.
func drawRing(c *engine.Canvas, d *defence.Drill, aim engine.Millis) {
	const closingSpeed = 110 // pixels a second
	if _, coming := d.Them.ImpactIn(); coming || d.Run.Now() == 0 {
		x, y := d.Target()
		short := (d.Spare() - aim).Seconds() * closingSpeed
		art.DrawClosingRing(c, x, y, short, cue.Safe)
		c.Tag("ring", x, y, int(short))
	}
}

// drawMusicHall paints a stage in close-up: red curtains, a spotlight and a
// great clock.
func drawMusicHall(c *engine.Canvas) { c.Backdrop("music hall", paintMusicHall) }

func paintMusicHall(c *engine.Canvas) {
	const velvet, brass, dial engine.Color = 0x8c1230, 0xd9a441, 0x1c4a4a
	c.Cover(0x0b2026)
	c.Glow(paint.Centre, 300, 440, 380, engine.Color(0x6fd0b8).Alpha(0.5))
	c.Circle(paint.Centre, 310, 250, dial)
	c.Stroke(brass.Alpha(0.7), 10)
	c.Glow(paint.Centre, 290, 260, 260, engine.Color(0xfff3c9).Alpha(0.4))
	c.BeginPath()
	for minute := range 60 {
		way, inner := geom.V(1, 0).Turned(float64(minute)*math.Pi/30), 226.0
		if minute%5 == 0 {
			inner = 196
		}
		paint.Segment(c, paint.Centre+way.X*inner, 310+way.Y*inner, paint.Centre+way.X*236, 310+way.Y*236)
	}
	c.Stroke(brass.Alpha(0.6), 5)
	paint.Swung(c, "M-7 20L0-200L7 20Z", geom.V(paint.Centre, 310), -0.1, brass.Alpha(0.5))

	const curtain engine.Shape = "M-16-16H250Q230 250 90 380Q150 460 160 560H-16Z"
	const folds engine.Shape = "M30-16Q40 240 30 380L20 560H50L46 380Q70 240 62-16Z" +
		"M110-16Q110 250 58 380L84 560H112L68 380Q140 250 146-16ZM186-16Q176 250 76 380Q204 250 216-16Z"
	for _, side := range [...]geom.Vec{geom.V(0, 1), geom.V(engine.StageWidth, -1)} {
		c.Save()
		c.Translate(side.X, 0)
		c.Scale(side.Y, 1)
		c.StrokeShape(curtain, engine.Ink, 8)
		c.FillShape(curtain, velvet)
		c.FillShape(folds, engine.Ink.Alpha(0.4))
		c.StrokeShape("M-16 392Q50 404 94 378v52", brass, 9)
		c.FillShape("M94 420l13 44H81z", brass)
		c.Restore()
	}
	paint.Vignette(c)
}
