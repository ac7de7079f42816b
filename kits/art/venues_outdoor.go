package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	roofPipes engine.Shape = "M-16 560V520H60v-8h14v8h70q22 0 22 22v18h-18v-16q0-6-6-6H-16v22z" +
		"M840 560v-36h-12l34-20l34 20h-12v36zM-16 534H976v26H-16z"
	roadside engine.Shape = "M20 560l22-56h12l22 56zM90 560l18-46h10l18 46z" +
		"M850 560v-30q-4-22 20-22l-6-10h22l-6 10q28 0 24 26q10-18 34-14q26 4 24 40z"
)

// Rooftop is the top of a tower, at dusk.
var Rooftop = NewVenue(Place{
	Name: "rooftop", Paint: paintRooftop, Animate: animateRooftop,
	Front: roofPipes, FrontColor: 0x120b26, Ropes: 0xb9a8d8, Pads: 0xf08a4b,
})

func paintRooftop(c *engine.Canvas) {
	const dusk engine.Color = 0x1d1240
	paint.Sky(c, 0x1c1454, 0xff6f61)
	paint.Specks(c, 30, 150, engine.White.Alpha(0.6))
	c.Glow(paint.Centre, 310, 460, 240, engine.Color(0xffa94d).Alpha(0.6))
	c.Circle(paint.Centre, 290, 124, 0xffc77d)
	paint.Skyline(c, 150, 340, 0x9c3f78, 0)
	paint.Skyline(c, 190, 372, 0x4d2468, 0xf5b56b)

	// A water tower and an aerial.
	c.FillShape("M30 176l60-40l60 40h-8v96H38v-96z", dusk)
	c.StrokeShape("M48 272L36 400M132 272l12 128M46 290l94 70M134 290l-94 70M880 380V150M850 176h60M858 198h44"+
		"M866 220h28", dusk, 6)
	c.StrokeShape("M40 200h100M40 246h100", 0x5a2f6e, 3)
	c.Circle(880, 146, 5, 0xff4a5a)

	paint.Band(c, 372, 34, 0x2c1b52)
	paint.Band(c, 366, 9, 0x7a4585)
	c.FillShape("M776 334h84v72h-84z", 0x3b2a66)
	c.StrokeShape("M788 350h60m-60 12h60m-60 12h60m-60 12h60", dusk, 4)
	paint.Ground(c, 0x553673, 0x251846)
	paint.Boards(c, 130, dusk.Alpha(0.35))
	c.Glow(paint.Centre, 450, 380, 70, engine.Color(0xff9a6b).Alpha(0.45))
}

func animateRooftop(c *engine.Canvas, now float64) {
	paint.Drift(c, now, engine.Color(0xff9aa8).Alpha(0.25), 0x1d1240)
}

// Fairground is a boxing booth, beside the big top.
var Fairground = NewVenue(Place{
	Name: "fairground", Paint: paintFairground, Animate: animateFairground,
	Front: ringside, FrontColor: 0x08141c, Ropes: 0xf5e3bd, Pads: 0xd9363e,
})

func paintFairground(c *engine.Canvas) {
	const bulb, canvas, stripe engine.Color = 0xffe2a0, 0xc9b090, 0xa62a3a
	paint.Sky(c, 0x071a33, 0x14707a)
	paint.Specks(c, 40, 220, engine.White.Alpha(0.55))
	c.Glow(paint.Centre, 350, 480, 190, engine.Color(0x53d6b5).Alpha(0.35))
	paintBigWheel(c, geom.V(170, 214), bulb)

	// A roller coaster and the big top.
	c.StrokeShape("M300 340Q380 170 450 250T620 270M360 250v150M400 228v170M440 240v160M480 282v120M520 304v100"+
		"M560 304v100", 0x0e4453, 5)
	c.Glow(800, 260, 240, 170, bulb.Alpha(0.25))
	c.FillShape("M800 120Q740 210 630 246h16V404H954V246h16Q860 210 800 120z", canvas)
	c.FillShape("M800 120Q740 210 630 246h48Q764 204 800 120L726 246h50zM800 120l24 126h50z"+
		"M800 120Q836 204 922 246h48Q860 210 800 120zM678 246h48v158h-48zM776 246h48v158h-48zM874 246h48v158h-48z"+
		"M799 122V88l36 10l-32 10v14z", stripe)
	c.FillShape("M646 246H954V404H646z", engine.Color(0x071a33).Alpha(0.45))
	c.FillShape("M800 276q-14 80-50 128h100q-36-48-50-128z", 0xf2b45c)

	// Bunting and bulbs hang in two swags.
	sag := func(x float64) float64 { return math.Round(62 + 46*math.Abs(math.Sin(x*math.Pi/paint.Centre))) }
	for i, color := range [...]engine.Color{0xd9363e, 0xf0c96b, 0x2fb5a8} {
		c.BeginPath()
		for x := float64(i * 40); x < engine.StageWidth; x += 120 {
			c.MoveTo(x+5, sag(x+5))
			c.LineTo(x+20, sag(x+20)+26)
			c.LineTo(x+35, sag(x+35))
		}
		c.Fill(color)
	}
	c.BeginPath()
	for x := 0.0; x < paint.Right; x += 40 {
		paint.Dot(c, x, sag(x))
	}
	c.Stroke(bulb.Alpha(0.2), 20)
	c.Stroke(bulb, 7)

	paint.Ground(c, 0x6b4636, 0x33202a)
	paint.Boards(c, 56, engine.Ink.Alpha(0.28))
	c.Glow(paint.Centre, 466, 430, 70, bulb.Alpha(0.5))
	paint.Band(c, paint.Horizon-8, 10, stripe)
}

func paintBigWheel(c *engine.Canvas, hub geom.Vec, bulb engine.Color) {
	const radius, cars, steel = 124, 12, 0x2a8f9a
	rim := func(car int) geom.Vec { return hub.Plus(geom.V(radius, 0).Turned(float64(car) * 2 * math.Pi / cars)) }
	c.Glow(hub.X, hub.Y, 190, 190, paint.NeonPink.Alpha(0.16))
	c.Ring(hub.X, hub.Y, radius, steel, 5)
	c.Ring(hub.X, hub.Y, radius*0.6, steel, 3)
	c.BeginPath()
	for car := range cars {
		paint.Segment(c, hub.X, hub.Y, rim(car).X, rim(car).Y)
	}
	c.Stroke(steel, 2)
	c.BeginPath()
	paint.Segment(c, hub.X, hub.Y, hub.X-70, paint.Horizon)
	paint.Segment(c, hub.X, hub.Y, hub.X+70, paint.Horizon)
	c.Stroke(0x0e4453, 9)
	c.BeginPath()
	for car := range cars {
		paint.Segment(c, rim(car).X-5, rim(car).Y+13, rim(car).X+5, rim(car).Y+13)
	}
	c.Stroke(0xc2455a, 17)
	c.BeginPath()
	paint.Dot(c, hub.X, hub.Y)
	for car := range cars {
		paint.Dot(c, rim(car).X, rim(car).Y)
	}
	c.Stroke(bulb, 7)
}

func animateFairground(c *engine.Canvas, now float64) {
	paint.Swung(c, paint.Beam, geom.V(560, 400), math.Pi+0.4*math.Sin(now*0.5), engine.White.Alpha(0.06))
	paint.FrontRows(c, now, 0x0d3644, 0x08202e)
}

// Street is a city street, at dawn.
var Street = NewVenue(Place{
	Name: "street", Paint: paintStreet, Animate: animateStreet,
	Front: roadside, FrontColor: 0x141a2e, Ropes: 0xe9e2d0, Pads: 0xf07b2d,
})

func paintStreet(c *engine.Canvas) {
	const iron, lamp engine.Color = 0x1b2340, 0xffe1a1
	paint.Sky(c, 0x35609e, 0xffcf9c)
	c.Glow(paint.Centre, 330, 340, 220, engine.Color(0xfff3c9).Alpha(0.8))
	paint.Skyline(c, 90, 320, 0x8d9bc2, 0)

	// A bridge closes the view between two blocks.
	c.StrokeShape("M280 330Q370 320 400 236Q480 350 560 236Q590 320 680 330M280 344H680", 0x6778a8, 4)
	c.FillShape("M392 228h16v176h-16zM552 228h16v176h-16zM280 344h400v60H280z", 0x6778a8)
	c.FillShape("M150 130h150v274H150zM668 150h140v254H668z", 0x4b5385)
	c.FillShape("M-16 40H170v12h-8v352H-16zM792 64H976V404H800V76h-8z", 0x63394f)
	for _, block := range [...]struct{ x, y, rows float64 }{{14, 78, 3}, {176, 156, 3}, {684, 176, 3}, {824, 98, 3}} {
		c.BeginPath()
		for row := range int(block.rows) {
			for column := range 3 {
				paint.Box(c, block.x+float64(column*42), block.y+float64(row*56), 24, 36)
			}
		}
		c.Fill(0x2b3158)
	}
	c.FillShape("M56 134h24v36H56zM218 212h24v36h-24zM866 98h24v36h-24zM726 232h24v36h-24zM908 210h24v36h-24z",
		0xf2c47e)

	// Two shops and a street lamp.
	c.FillShape("M4 310h100v74H4zM116 310h34v94h-34zM818 310h142v74H818z", 0xd9a566)
	c.FillShape("M-16 262H162v30l10 26H-16zM800 262H976v56H790l10-26z", 0x1f6b68)
	paint.Lettering(c, "BAKERY", 76, 280, 21, 120, lamp)
	paint.Lettering(c, "MO'S GYM", 884, 280, 21, 130, lamp)
	c.StrokeShape("M54 320v64M866 320v64M914 320v64M-16 298H162M800 298H976", iron, 4)
	c.Glow(716, 150, 70, 70, lamp.Alpha(0.6))
	c.StrokeShape("M764 404V160q0-30-26-30q-22 0-22 12", iron, 7)
	c.Ellipse(716, 148, 13, 8, lamp)

	paint.Ground(c, 0x5a5f85, 0x2a2f4f)
	paint.Band(c, paint.Horizon-4, 22, 0x8586a6)
	paint.Band(c, paint.Horizon+18, 7, 0x353a5e)
	c.Glow(paint.Centre, 456, 360, 60, lamp.Alpha(0.35))
	c.FillShape("M10 506h110l-8 8H0zM220 506h110l-4 8H214zM425 506h110l2 8H423zM630 506h110l6 8H634z"+
		"M840 506h110l10 8H848z",
		engine.White.Alpha(0.25))
	paint.Vignette(c)
}

func animateStreet(c *engine.Canvas, now float64) {
	paint.Scaled(c, paint.Birds, geom.V(220+80*math.Sin(now*0.13), 6*math.Sin(now*0.9)), geom.V(1, 1), 0x2b3158)
}
