package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	// roofTop is where the Rooftop's parapet begins.
	roofTop = 366

	beltStrap engine.Shape = "M-120-16Q0-28 120-16Q128 0 120 16Q0 28-120 16Q-128 0-120-16Z"
	beltPlate engine.Shape = "M0-38 26-30 42-10V10L26 30 0 38-26 30-42 10V-10L-26-30Z" +
		"M-92-12h28v24h-28zM64-12h28v24H64z"

	bystander engine.Shape = "M-17-150a17 19 0 1 1 34 0a17 19 0 1 1-34 0M-30-122Q0-136 30-122L22-60 26 0H8L0-48-8 0H-26L-22-60Z"
	fists     engine.Shape = "M-36-104a12 12 0 1 1 0 1M14-108a12 12 0 1 1 0 1"

	pane       engine.Shape = "M0-30 24-8 0 30-24-8Z"
	paneFacets engine.Shape = "M-24-8H24M0-30-9-8 0 30 9-8Z"
	shards     engine.Shape = "M-4-24-20-6-9-4ZM8-20 24-2 12-6ZM-14 8-2 30-2 12ZM6 6 16 8 6 24Z"
)

// Belt draws the championship belt.
func Belt(c *engine.Canvas, x, y, scale float64) {
	c.Stamp(beltStrap, x, y, scale, 0xb3122e)
	c.Stamp(beltPlate, x, y, scale, engine.Gold)
	c.Stamp(engine.SignStar, x, y, scale, engine.White)
}

// Pane draws a jewel of glass, or what is left of one.
func Pane(c *engine.Canvas, x, y float64, color engine.Color, whole bool) {
	c.Save()
	c.Translate(x, y)
	if whole {
		c.StrokeShape(pane, engine.Ink, 7)
		c.FillShape(pane, color)
		c.StrokeShape(paneFacets, engine.White.Alpha(0.7), 2)
	} else {
		c.FillShape(shards, color.Alpha(0.5))
	}
	c.Restore()
}

// Queue draws challengers waiting their turn in the background, from x
// rightwards. first numbers the one at the front, so that each keeps a look.
func Queue(c *engine.Canvas, x float64, first, count int) {
	gloves := [...]engine.Color{0xe5233d, 0xffa12e, 0x35c98a, 0xb06bff}
	for i := range count {
		number := first + i
		bounce := 0.0
		if !c.Still() {
			bounce = 5 * math.Abs(math.Sin(c.Time()*4+float64(number)))
		}
		size := 0.95 + 0.1*float64(number%3)
		c.Save()
		c.Translate(x+float64(i)*66, 412-bounce)
		c.Scale(size, size)
		c.FillShape(bystander, 0x151329)
		c.FillShape(fists, gloves[number%len(gloves)])
		c.Restore()
	}
}

// Judges draws three judges behind their table, across the foot of the stage.
func Judges(c *engine.Canvas) {
	const judge engine.Shape = "M-16-34a16 18 0 1 1 32 0a16 18 0 1 1-32 0M-40 20Q-38-14 0-16 38-14 40 20Z"
	band(c, 512, 44, 0xe9e2d0)
	band(c, 508, 6, engine.Ink)
	for _, x := range [...]float64{70, 170, 890} {
		c.Stamp(judge, x, 530, 1.2, 0x1b2140)
	}
}

// ScoreCard draws a card held up on a pole, with a heading and a score.
func ScoreCard(c *engine.Canvas, x, y float64, heading, score string) {
	c.Line(x, y, x, 512, engine.Ink, 7)
	c.RoundRect(x-46, y-36, 92, 72, 6, 0xfff8e6)
	c.Stroke(engine.Ink, 4)
	c.Text(heading, x, y-20, engine.TextStyle{Size: 15, Color: bannerRed, MaxWidth: 80})
	c.Text(score, x, y+10, engine.TextStyle{Size: 30, Color: engine.Ink, MaxWidth: 80})
}

// RoofEdges cuts the Rooftop's roof away outside left and right, and shows
// the drop. Draw it between the venue's back and the fighters.
func RoofEdges(c *engine.Canvas, left, right float64) {
	const depth = engine.StageHeight + engine.Bleed - roofTop
	const lights engine.Shape = "M30 420h8v12h-8zM74 462h8v12h-8zM128 410h8v12h-8zM170 496h8v12h-8zM222 440h8v12h-8z" +
		"M268 478h8v12h-8zM320 420h8v12h-8zM630 470h8v12h-8zM690 416h8v12h-8zM742 490h8v12h-8zM790 436h8v12h-8z" +
		"M846 474h8v12h-8zM900 412h8v12h-8zM930 500h8v12h-8z"
	for _, drop := range [...][2]float64{{-engine.Bleed, left}, {right, engine.StageWidth + engine.Bleed}} {
		c.Save()
		c.Clip(drop[0], roofTop, drop[1]-drop[0], depth)
		c.Gradient(drop[0], roofTop, drop[1]-drop[0], depth, 0x4d2468, 0x08041a)
		c.FillShape(lights, engine.Color(0xf5b56b).Alpha(0.6))
		c.Restore()
	}
	for _, edge := range [...]float64{left, right} {
		c.Rect(edge-9, roofTop, 18, depth, engine.Ink)
		c.Rect(edge-6, roofTop, 12, depth, engine.Gold)
		c.BeginPath()
		for y := float64(roofTop + 12); y < engine.StageHeight; y += 30 {
			segment(c, edge-4, y+8, edge+4, y)
		}
		c.Stroke(engine.Ink, 7)
	}
}

// Slate draws a coach's board across the top of the stage, with two lines.
func Slate(c *engine.Canvas, heading, line string) {
	const top, width = 76, 720
	c.RoundRect(centre-width/2, top, width, 70, 10, 0x17352b)
	c.Stroke(0xc08a4a, 6)
	c.Text(heading, centre, top+20, engine.TextStyle{Size: 20, Color: engine.Gold, MaxWidth: width - 30})
	c.Text(line, centre, top+48, engine.TextStyle{Size: 22, Color: engine.White, MaxWidth: width - 30})
}

// Spotlight draws a cone of light from above onto a fighter who stands at x.
func Spotlight(c *engine.Canvas, x float64, color engine.Color) {
	c.BeginPath()
	c.MoveTo(x-26, -engine.Bleed)
	c.LineTo(x+26, -engine.Bleed)
	c.LineTo(x+190, Floor)
	c.LineTo(x-190, Floor)
	c.Fill(color.Alpha(0.16))
	c.Ellipse(x, Floor, 190, 34, color.Alpha(0.3))
}
