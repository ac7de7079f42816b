package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	clouds engine.Shape = "M40 130q14-18 44-12q22-22 54-4q36-6 50 16zM400 96q20-14 44-8q26-16 50 0q26-2 36 8z" +
		"M690 150q16-16 46-10q28-22 58-2q40-6 56 12z"
	birds engine.Shape = "M250 110q8-8 14 1q6-9 14-1q-8-3-14 5q-6-8-14-5M296 92q6-6 11 1q5-7 11-1q-6-2-11 4q-5-6-11-4" +
		"M212 96q6-6 11 1q5-7 11-1q-6-2-11 4q-5-6-11-4"

	roofPipes engine.Shape = "M-16 560V520H60v-8h14v8h70q22 0 22 22v18h-18v-16q0-6-6-6H-16v22zM840 560v-36h-12l34-20l34 20h-12v36z" +
		"M-16 534H976v26H-16z"
	roadside engine.Shape = "M20 560l22-56h12l22 56zM90 560l18-46h10l18 46zM850 560v-30q-4-22 20-22l-6-10h22l-6 10q28 0 24 26" +
		"q10-18 34-14q26 4 24 40z"
)

// drift paints clouds and birds that wander to and fro.
func drift(c *engine.Canvas, now float64, cloud, bird engine.Color) {
	stamp(c, clouds, vec{50 * math.Sin(now*0.05), 0}, vec{1, 1}, cloud)
	stamp(c, birds, vec{90 * math.Sin(now*0.13), 6 * math.Sin(now*0.9)}, vec{1, 1}, bird)
}

// Rooftop is the top of a tower, at dusk.
var Rooftop = NewVenue(Place{
	Name: "rooftop", Paint: paintRooftop, Animate: animateRooftop,
	Front: roofPipes, FrontColor: 0x120b26, Ropes: 0xb9a8d8, Pads: 0xf08a4b,
})

func paintRooftop(c *engine.Canvas) {
	const dusk engine.Color = 0x1d1240
	sky(c, 0x1c1454, 0xff6f61)
	specks(c, 30, 150, engine.White.Alpha(0.6))
	c.Glow(centre, 310, 460, 240, engine.Color(0xffa94d).Alpha(0.6))
	c.Circle(centre, 290, 124, 0xffc77d)
	skyline(c, 150, 340, 0x9c3f78, 0)
	skyline(c, 190, 372, 0x4d2468, 0xf5b56b)

	// A water tower and an aerial.
	c.FillShape("M30 176l60-40l60 40h-8v96H38v-96z", dusk)
	c.StrokeShape("M48 272L36 400M132 272l12 128M46 290l94 70M134 290l-94 70M880 380V150M850 176h60M858 198h44M866 220h28", dusk, 6)
	c.StrokeShape("M40 200h100M40 246h100", 0x5a2f6e, 3)
	c.Circle(880, 146, 5, 0xff4a5a)

	band(c, 372, 34, 0x2c1b52)
	band(c, 366, 9, 0x7a4585)
	c.FillShape("M776 334h84v72h-84z", 0x3b2a66)
	c.StrokeShape("M788 350h60m-60 12h60m-60 12h60m-60 12h60", dusk, 4)
	ground(c, 0x553673, 0x251846)
	boards(c, 130, dusk.Alpha(0.35))
	c.Glow(centre, 450, 380, 70, engine.Color(0xff9a6b).Alpha(0.45))
}

func animateRooftop(c *engine.Canvas, now float64) {
	drift(c, now, engine.Color(0xff9aa8).Alpha(0.25), 0x1d1240)
}

// Fairground is a boxing booth, beside the big top.
var Fairground = NewVenue(Place{
	Name: "fairground", Paint: paintFairground, Animate: animateFairground,
	Front: ringside, FrontColor: 0x08141c, Ropes: 0xf5e3bd, Pads: 0xd9363e,
})

func paintFairground(c *engine.Canvas) {
	const bulb, canvas, stripe engine.Color = 0xffe2a0, 0xc9b090, 0xa62a3a
	sky(c, 0x071a33, 0x14707a)
	specks(c, 40, 220, engine.White.Alpha(0.55))
	c.Glow(centre, 350, 480, 190, engine.Color(0x53d6b5).Alpha(0.35))
	paintBigWheel(c, vec{170, 214}, bulb)

	// A roller coaster and the big top.
	c.StrokeShape("M300 340Q380 170 450 250T620 270M360 250v150M400 228v170M440 240v160M480 282v120M520 304v100M560 304v100", 0x0e4453, 5)
	c.Glow(800, 260, 240, 170, bulb.Alpha(0.25))
	c.FillShape("M800 120Q740 210 630 246h16V404H954V246h16Q860 210 800 120z", canvas)
	c.FillShape("M800 120Q740 210 630 246h48Q764 204 800 120L726 246h50zM800 120l24 126h50zM800 120Q836 204 922 246h48Q860 210 800 120z"+
		"M678 246h48v158h-48zM776 246h48v158h-48zM874 246h48v158h-48zM799 122V88l36 10l-32 10v14z", stripe)
	c.FillShape("M646 246H954V404H646z", engine.Color(0x071a33).Alpha(0.45))
	c.FillShape("M800 276q-14 80-50 128h100q-36-48-50-128z", 0xf2b45c)

	// Bunting and bulbs hang in two swags.
	sag := func(x float64) float64 { return math.Round(62 + 46*math.Abs(math.Sin(x*math.Pi/centre))) }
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
	for x := 0.0; x < rightEdge; x += 40 {
		dot(c, x, sag(x))
	}
	c.Stroke(bulb.Alpha(0.2), 20)
	c.Stroke(bulb, 7)

	ground(c, 0x6b4636, 0x33202a)
	boards(c, 56, engine.Ink.Alpha(0.28))
	c.Glow(centre, 466, 430, 70, bulb.Alpha(0.5))
	band(c, horizon-8, 10, stripe)
}

func paintBigWheel(c *engine.Canvas, hub vec, bulb engine.Color) {
	const radius, cars, steel = 124, 12, 0x2a8f9a
	rim := func(car int) vec { return hub.plus(vec{radius, 0}.turned(float64(car) * 2 * math.Pi / cars)) }
	c.Glow(hub.x, hub.y, 190, 190, neonPink.Alpha(0.16))
	c.Ring(hub.x, hub.y, radius, steel, 5)
	c.Ring(hub.x, hub.y, radius*0.6, steel, 3)
	c.BeginPath()
	for car := range cars {
		segment(c, hub.x, hub.y, rim(car).x, rim(car).y)
	}
	c.Stroke(steel, 2)
	c.BeginPath()
	segment(c, hub.x, hub.y, hub.x-70, horizon)
	segment(c, hub.x, hub.y, hub.x+70, horizon)
	c.Stroke(0x0e4453, 9)
	c.BeginPath()
	for car := range cars {
		segment(c, rim(car).x-5, rim(car).y+13, rim(car).x+5, rim(car).y+13)
	}
	c.Stroke(0xc2455a, 17)
	c.BeginPath()
	dot(c, hub.x, hub.y)
	for car := range cars {
		dot(c, rim(car).x, rim(car).y)
	}
	c.Stroke(bulb, 7)
}

func animateFairground(c *engine.Canvas, now float64) {
	swung(c, beam, vec{560, 400}, math.Pi+0.4*math.Sin(now*0.5), engine.White.Alpha(0.06))
	frontRows(c, now, 0x0d3644, 0x08202e)
}

// Street is a city street, at dawn.
var Street = NewVenue(Place{
	Name: "street", Paint: paintStreet, Animate: animateStreet,
	Front: roadside, FrontColor: 0x141a2e, Ropes: 0xe9e2d0, Pads: 0xf07b2d,
})

func paintStreet(c *engine.Canvas) {
	const iron, lamp engine.Color = 0x1b2340, 0xffe1a1
	sky(c, 0x35609e, 0xffcf9c)
	c.Glow(centre, 330, 340, 220, engine.Color(0xfff3c9).Alpha(0.8))
	skyline(c, 90, 320, 0x8d9bc2, 0)

	// A bridge closes the view between two blocks.
	c.StrokeShape("M280 330Q370 320 400 236Q480 350 560 236Q590 320 680 330M280 344H680", 0x6778a8, 4)
	c.FillShape("M392 228h16v176h-16zM552 228h16v176h-16zM280 344h400v60H280z", 0x6778a8)
	c.FillShape("M150 130h150v274H150zM668 150h140v254H668z", 0x4b5385)
	c.FillShape("M-16 40H170v12h-8v352H-16zM792 64H976V404H800V76h-8z", 0x63394f)
	for _, block := range [...]struct{ x, y, rows float64 }{{14, 78, 3}, {176, 156, 3}, {684, 176, 3}, {824, 98, 3}} {
		c.BeginPath()
		for row := range int(block.rows) {
			for column := range 3 {
				box(c, block.x+float64(column*42), block.y+float64(row*56), 24, 36)
			}
		}
		c.Fill(0x2b3158)
	}
	c.FillShape("M56 134h24v36H56zM218 212h24v36h-24zM866 98h24v36h-24zM726 232h24v36h-24zM908 210h24v36h-24z", 0xf2c47e)

	// Two shops and a street lamp.
	c.FillShape("M4 310h100v74H4zM116 310h34v94h-34zM818 310h142v74H818z", 0xd9a566)
	c.FillShape("M-16 262H162v30l10 26H-16zM800 262H976v56H790l10-26z", 0x1f6b68)
	sign(c, "BAKERY", 76, 280, 21, 120, lamp)
	sign(c, "MO'S GYM", 884, 280, 21, 130, lamp)
	c.StrokeShape("M54 320v64M866 320v64M914 320v64M-16 298H162M800 298H976", iron, 4)
	c.Glow(716, 150, 70, 70, lamp.Alpha(0.6))
	c.StrokeShape("M764 404V160q0-30-26-30q-22 0-22 12", iron, 7)
	c.Ellipse(716, 148, 13, 8, lamp)

	ground(c, 0x5a5f85, 0x2a2f4f)
	band(c, horizon-4, 22, 0x8586a6)
	band(c, horizon+18, 7, 0x353a5e)
	c.Glow(centre, 456, 360, 60, lamp.Alpha(0.35))
	c.FillShape("M10 506h110l-8 8H0zM220 506h110l-4 8H214zM425 506h110l2 8H423zM630 506h110l6 8H634zM840 506h110l10 8H848z",
		engine.White.Alpha(0.25))
	vignette(c)
}

func animateStreet(c *engine.Canvas, now float64) {
	stamp(c, birds, vec{220 + 80*math.Sin(now*0.13), 6 * math.Sin(now*0.9)}, vec{1, 1}, 0x2b3158)
}
