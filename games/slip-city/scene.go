package slipcity

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// drawBlockParty paints the Street at dusk, with a crowd, a sprayed hoarding
// and a sound system.
func drawBlockParty(c *engine.Canvas) {
	c.Backdrop("block party", paintBlockParty)
	if c.Viewer.HighContrast {
		return
	}
	now := paint.Time(c)
	c.Save()
	c.Clip(paint.Left, 0, 250, paint.Horizon+16)
	paint.Scaled(c, paint.Fans, geom.V(0, 400+paint.Bob(c, now, 0)), geom.V(1.3, 1.4), 0x21123f)
	c.Restore()
	for _, y := range [...]float64{326, 408} {
		c.Circle(842, y, 29+2*math.Sin(now*9), 0x15102b)
		c.Stroke(0x3df0c2, 4)
		c.Circle(842, y, 10, paint.NeonPink)
	}
}

func paintBlockParty(c *engine.Canvas) {
	const mint engine.Color = 0x3df0c2
	art.Street.Paint(c)
	c.Cover(engine.Color(0x4a1580).Alpha(0.4))
	const hoarding engine.Shape = "M236 196H724V418H236Z"
	c.StrokeShape(hoarding, engine.Ink, 7)
	c.FillShape(hoarding, 0x1d6570)
	c.StrokeShape("M297 196v222M358 196v222M419 196v222M480 196v222M541 196v222M602 196v222M663 196v222",
		engine.Ink.Alpha(0.25), 3)
	c.StrokeShape("M254 390l40-44 20 40 36-30M610 384q30-60 50-10t46-30", engine.Gold.Alpha(0.6), 9)
	c.Text("{@TOO SLOW}TOO", 296, 250, engine.TextStyle{Size: 46, Color: mint, Outline: true, MaxWidth: 100})
	c.Text("{@TOO SLOW}SLOW", 660, 262, engine.TextStyle{Size: 46, Color: paint.NeonPink, Outline: true, MaxWidth: 112})
	c.Glow(paint.Centre, 466, 330, 60, mint.Alpha(0.35))
	c.StrokeShape("M240 474a240 38 0 1 0 480 0a240 38 0 1 0-480 0", engine.White.Alpha(0.6), 4)

	const speakers engine.Shape = "M796 284h92v82h-92zM790 366H894v86H790z"
	c.Ellipse(842, 452, 74, 10, engine.Ink.Alpha(0.5))
	c.FillShape(speakers, 0x3b2a66)
	c.StrokeShape(speakers, engine.Ink, 6)
}
