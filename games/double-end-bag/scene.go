package doubleendbag

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// The bag is drawn with a radius of tetheredRadius.
const (
	tetheredRadius              = 50
	tetheredBag    engine.Shape = "M0-60C14-50 50-38 50 0C50 38 14 50 0 60C-14 50-50 38-50 0C-50-38-14-50 0-60Z"
	tetheredPanel  engine.Shape = "M0-60C22-36 22 36 0 60C-22 36-22-36 0-60Z"
	tetheredShade  engine.Shape = "M30-38Q50-24 50 0C50 38 14 50 0 60C-10 53-30 46-42 27Q40 48 30-38Z"
	tetheredShine  engine.Shape = "M-40-8Q-38-30-18-38Q-30-24-33-6Z"
	tetheredLoops  engine.Shape = "M-7-68h14v13H-7zM-7 55h14v13H-7z"

	tetherTop, tetherFoot = 40, 452
)

func (r *rally) scene(c *engine.Canvas) { drawDoubleEndBag(c, r.View(), rest, restRadius) }

// drawDoubleEndBag paints a boathouse, and the newest prop as a bag on two
// cords. Its Radius gives its nearness, and its Kind how hot the rally is. One
// with a Due time is in flight towards its Home.
func drawDoubleEndBag(c *engine.Canvas, view art.Targets, rest engine.Point, restRadius int) {
	c.Backdrop("boathouse", paintBoathouse)
	still := geom.At(rest)
	var bag *art.Prop
	if n := len(view.Props); n > 0 && !view.Props[n-1].Gone {
		bag = &view.Props[n-1]
	}
	at, size, heat := still, float64(restRadius), 0
	if bag != nil && bag.Due > 0 {
		at, size, heat = geom.At(bag.At), float64(bag.Radius), bag.Kind
	} else {
		// Left alone, it rings down to rest from the player's face or last blow.
		seconds, swing := view.SinceHurt.Seconds(), float64(view.HurtLane-1)*170
		near := math.Exp(-4*seconds) * math.Cos(11*seconds)
		if view.SinceCleared < view.SinceHurt {
			seconds = view.SinceCleared.Seconds()
			near, swing = -math.Exp(-1.6*seconds)*math.Sin(12*seconds)/2, 260
		}
		at.X += swing*near + 2*math.Sin(paint.Time(c)*3)
		size /= 1 - 0.62*near
	}
	drawTetheredBag(c, at, still, size, size/float64(restRadius), heat)
	switch {
	case bag == nil:
	case bag.Due > 0:
		drawMeetingRing(c, bag)
	default:
		art.DrawCountdown(c, still, size+26, bag.LifeLeft(), engine.Gold)
		art.DrawLaneKey(c, bag.Key, still.Plus(geom.V(0, size+30)))
	}
}

func drawTetheredBag(c *engine.Canvas, at, still geom.Vec, radius, nearness float64, heat int) {
	const hottest = 4
	size, warmth := radius/tetheredRadius, float64(heat)/hottest
	c.Ellipse(at.X, tetherFoot+60*(nearness-1), radius*0.9, radius*0.16, engine.Ink.Alpha(0.35))
	c.BeginPath()
	c.MoveTo(still.X, tetherTop)
	c.LineTo(at.X, at.Y-64*size)
	c.MoveTo(at.X, at.Y+64*size)
	c.LineTo(still.X, tetherFoot)
	c.Stroke(engine.Ink, 9)
	c.Stroke(0xfff0b8, 4)

	c.Save()
	c.Translate(at.X, at.Y)
	c.Scale(size, size)
	if heat > 0 {
		flare := 1 + 0.3*warmth
		paint.Scaled(c, paint.Aura, geom.Vec{}, geom.V(flare, flare*1.1), engine.Gold.Mix(0xff5a1f, warmth).Alpha(0.85))
	}
	c.StrokeShape(tetheredBag+tetheredLoops, paint.Edge(c), 7)
	c.FillShape(tetheredLoops, 0xb9c2d4)
	c.FillShape(tetheredBag, 0xe5233d)
	// The pale panel slides round as the bag turns on its cords.
	paint.Scaled(c, tetheredPanel, geom.Vec{}, geom.V(1+0.7*math.Sin((at.X-still.X)/70+nearness*4), 1), 0xfff0d8)
	c.FillShape(tetheredShade, paint.Shade)
	c.FillShape(tetheredShine, paint.Light)
	c.Restore()
}

// drawMeetingRing marks where the bag will arrive, with a ring that closes on
// the mark at a steady rate. Its tag is the gap between them, in pixels.
func drawMeetingRing(c *engine.Canvas, bag *art.Prop) {
	const mark, widestGap = 92, 120
	at := geom.At(bag.Home)
	gap := widestGap * geom.Unit(1-bag.Age.Seconds()/bag.Due.Seconds())
	c.Ring(at.X, at.Y, mark, engine.Ink, 11)
	c.Stroke(engine.White, 5)
	c.Ring(at.X, at.Y, mark+gap, engine.Ink.Alpha(1-gap/widestGap), 13)
	c.Stroke(engine.Gold.Alpha(1.3-gap/widestGap), 7)
	c.Tag("meeting-ring", at.X, at.Y, int(gap))
	art.DrawLaneKey(c, bag.Key, at.Plus(geom.V(0, mark+4)))
}

func paintBoathouse(c *engine.Canvas) {
	const timber, dark engine.Color = 0x6b4030, 0x2a1820
	paint.Sky(c, 0x58b7d8, 0xfbe9c8)
	c.Glow(600, 250, 220, 150, engine.White.Alpha(0.8))
	c.FillShape("M180 300L290 190L350 240L430 160L540 270L620 215L780 300Z", 0x7fa3c4)
	c.FillShape("M290 190l-26 26l28-6l22 2zM430 160l-32 32l26-6l16 12l22-6z", 0xf2f8ff)
	c.FillShape("M180 304V270q60-20 130 12q80 4 130 22zM780 304V262q-80 0-190 42z", 0x3f7f7c)
	c.Gradient(180, 302, 600, 104, 0x8fd0dc, 0x2f86a8)
	c.StrokeShape("M560 316h70M530 334h120M590 354h80M260 340h60M330 372h90M520 382h60", engine.White.Alpha(0.55), 3)

	// The walls and the roof run back to the open doors.
	c.FillShape("M-16-16H976V556H760V130L480 66L200 130V556H-16Z", timber)
	c.FillShape("M-16-16H976V40L760 130L480 66L200 130L-16 40Z", dark)
	c.StrokeShape("M-16 120L200 176M-16 200L200 222M-16 280L200 268M-16 360L200 314M-16 440L200 360"+
		"M976 120L760 176M976 200L760 222M976 280L760 268M976 360L760 314M976 440L760 360", dark.Alpha(0.5), 3)
	c.FillShape("M200 404H760L976 520V556H-16V520Z", 0xb98650)
	c.FillShape("M200 404H760L880 556H80Z", engine.Color(0xffe9b0).Alpha(0.4))
	c.StrokeShape("M270 404L110 556M340 404L233 556M410 404L357 556M480 404V556M550 404L603 556M620 404L727 556"+
		"M690 404L850 556", dark.Alpha(0.3), 2)
	c.StrokeShape("M200 404V130L480 66L760 130V404", dark, 18)
	c.StrokeShape("M70 470V76L480-10L890 76V470", 0x3d2426, 24)

	// A pair of oars, a lifebelt, and the plate that the lower cord is tied to.
	c.StrokeShape("M112 440L150 190M168 414L124 180", 0xe8c48a, 7)
	c.StrokeShape("M150 190l7-44M124 180l-8-42", 0xd9363e, 17)
	const lifebelt engine.Shape = "M796 250a28 44 0 1 0 56 0a28 44 0 1 0-56 0"
	c.StrokeShape(lifebelt, dark, 23)
	c.StrokeShape(lifebelt, 0xf5ead6, 17)
	c.StrokeShape("M820 207h8M820 293h8M796 246v8M852 246v8", 0xd9363e, 17)
	c.Ellipse(paint.Centre, tetherFoot+2, 34, 9, 0x4b4a63)
	c.Stroke(engine.Ink, 4)
	paint.Vignette(c)
}
