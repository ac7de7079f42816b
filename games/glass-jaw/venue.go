package glassjaw

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// glasshouse is a palm house by moonlight. Its leaves are darkest at the sides, behind the panes.
var glasshouse = art.NewVenue(art.Place{
	Name: "glasshouse", Paint: paintGlasshouse, Animate: animateGlasshouse, Front: ferns, FrontColor: 0x020d14,
})

const (
	moonlight engine.Color = 0xbdfff0
	iron      engine.Color = 0x06222f
	farLeaf   engine.Color = 0x0c4a4e
	nearLeaf  engine.Color = 0x041a22

	// The dome is a fan of glass about this height, on the middle of the stage.
	springing = 300

	// A frond grows to the right from the origin.
	frond engine.Shape = "M0 0L32-31 22-13 55-38 39-17 79-40 56-18 100-37 72-17 120-30 89-13 136-19 106-7 149-6" +
		" 123 1 160 8 139 11 162 35 134 19 137 44 118 10 127 40 103 2 117 36 87-3" +
		" 107 31 72-7 96 25 56-8 82 19 41-7 66 14 25-4 46 11Z"
	ferns engine.Shape = "M-16 560V500l34 24-8-40 32 38 6-36 16 40 24-30-4 36 40-20-18 28 52-6-30 26z" +
		"M976 560V500l-34 24 8-40-32 38-6-36-16 40-24-30 4 36-40-20 18 28-52-6 30 26z"
	fireflies engine.Shape = "M150 250h1M214 330h1M268 176h1M122 352h1M706 190h1M770 318h1M838 240h1M660 350h1"
)

func paintGlasshouse(c *engine.Canvas) {
	paint.Sky(c, 0x071038, 0x0e5c6c)
	paint.Specks(c, 60, 260, moonlight.Alpha(0.6))
	c.Glow(paint.Centre, 330, 440, 230, engine.Color(0x2fd6b8).Alpha(0.2))
	c.Glow(650, 140, 150, 150, moonlight.Alpha(0.4))
	c.Circle(650, 140, 42, 0xa9e2d8)
	c.FillShape("M630 128a8 8 0 1 0 1 0M662 148a11 10 0 1 0 1 0M660 114a5 5 0 1 0 1 0", 0x8bcbc4)
	paintDome(c)
	for _, side := range [...]float64{1, -1} {
		c.Save()
		c.Translate(paint.Centre*(1-side), 0)
		c.Scale(side, 1)
		paintBorder(c)
		c.Restore()
	}

	// Wet tiles, with the dome in them.
	paint.Ground(c, 0x0f4f5a, 0x061a2b)
	c.BeginPath()
	for x := -720.0; x < paint.Right+720; x += 96 {
		paint.Segment(c, x, paint.Horizon, (x-paint.Centre)*1.9+paint.Centre+560, paint.Bottom)
		paint.Segment(c, x, paint.Horizon, (x-paint.Centre)*1.9+paint.Centre-560, paint.Bottom)
	}
	c.Stroke(moonlight.Alpha(0.1), 2)
	c.Glow(paint.Centre, 456, 420, 64, engine.Color(0x2fd6b8).Alpha(0.35))
	c.StrokeShape("M630 416h50M616 426h88M644 437h56", moonlight.Alpha(0.22), 4)
	paint.Band(c, paint.Horizon-8, 10, iron)
	paint.Band(c, paint.Horizon-8, 2, moonlight.Alpha(0.3))
	paint.Vignette(c)
}

// paintDome paints rings of panes between ribs of iron. Some catch the moon, and one is broken.
func paintDome(c *engine.Canvas) {
	const ribs, ring, rings, hub = 16, 84, 6, 70
	at := func(rib int, radius float64) geom.Vec {
		return geom.V(paint.Centre, springing).Plus(geom.V(-radius, 0).Turned(float64(rib) * math.Pi / ribs))
	}
	rand := engine.NewRand(5)
	for _, tint := range [...]engine.Color{moonlight.Alpha(0.09), engine.Color(0xff7ab8).Alpha(0.14)} {
		c.BeginPath()
		for range 14 {
			rib, inner := rand.Below(ribs), float64(hub+ring*rand.Below(rings-1))
			first := at(rib, inner)
			c.MoveTo(math.Round(first.X), math.Round(first.Y))
			for _, corner := range [...]geom.Vec{at(rib, inner+ring), at(rib+1, inner+ring), at(rib+1, inner)} {
				c.LineTo(math.Round(corner.X), math.Round(corner.Y))
			}
		}
		c.Fill(tint)
	}
	c.StrokeShape("M262 150l-22-20M262 150l26-10M262 150l-4 28M262 150l-30 8M262 150l6-26M262 150l20 18"+
		"M252 141l13-3 9 7-3 13-11 4-11-9z", moonlight.Alpha(0.5), 1.5)

	c.BeginPath()
	for rib := range ribs + 1 {
		from, to := at(rib, hub), at(rib, hub+ring*rings)
		paint.Segment(c, from.X, from.Y, to.X, to.Y)
	}
	for x := 32.0; x < paint.Right; x += 56 {
		paint.Segment(c, x, springing, x, paint.Horizon)
	}
	c.Stroke(iron.Alpha(0.55), 3)
	for i := range rings {
		radius := float64(hub + ring*i)
		c.BeginPath()
		c.Arc(paint.Centre, springing, radius, math.Pi, 2*math.Pi)
		c.Stroke(iron.Alpha(0.5+0.1*float64(i)), 3+radius/50)
	}
	paint.Band(c, springing-3, 7, iron.Alpha(0.6))
}

// paintBorder paints the left half of the planting, with a pillar and its lantern.
func paintBorder(c *engine.Canvas) {
	paintPalm(c, geom.V(300, 318), 0.5, farLeaf)
	paintPalm(c, geom.V(420, 392), 0.42, farLeaf)
	paintPalm(c, geom.V(196, 236), 0.72, farLeaf.Mix(nearLeaf, 0.4))
	paintPalm(c, geom.V(270, 400), 0.6, farLeaf.Mix(nearLeaf, 0.55))
	c.Glow(20, 300, 190, 330, nearLeaf)
	c.FillShape("M108 404V370l6-6V96l-8-10V-16h28V86l-8 10V364l6 6v34z", iron)
	c.StrokeShape("M126 170Q130 100 204 96M126 96h84M150 118a11 11 0 1 1 11-11M196 96v22", iron, 4)
	c.Glow(196, 138, 64, 64, engine.Color(0xff7ab8).Alpha(0.45))
	c.FillShape("M184 126h24l-4 26h-16z", 0xffc4de)
	c.StrokeShape("M196 116l-14 10h28zM184 126l4 26h16l4-26M196 126v26", iron, 3)
	paintPalm(c, geom.V(30, 230), 0.9, nearLeaf)
	paintPalm(c, geom.V(90, 392), 0.85, nearLeaf)
}

func paintPalm(c *engine.Canvas, crown geom.Vec, size float64, color engine.Color) {
	c.Line(crown.X, crown.Y, crown.X-12*size, paint.Horizon, color, 14*size)
	for _, side := range [...]float64{size, -size} {
		c.Save()
		c.Translate(crown.X, crown.Y)
		c.Scale(side, size)
		c.Rotate(0.55)
		for range 3 {
			c.FillShape(frond, color)
			c.Rotate(-0.75)
		}
		c.Restore()
	}
}

func animateGlasshouse(c *engine.Canvas, now float64) {
	sway := 0.06 * math.Sin(now*1.1)
	paint.Swung(c, frond, geom.V(-20, 96), sway, nearLeaf)
	c.Save()
	c.Translate(16*math.Sin(now*0.5), 10*math.Sin(now*0.8))
	c.StrokeShape(fireflies, 0xd6ffb0, 4)
	c.Translate(engine.StageWidth+40, 96)
	c.Scale(-1, 1)
	c.FillShape(frond, nearLeaf)
	c.Restore()
}
