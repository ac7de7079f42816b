package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	mineSpikes engine.Shape = "M0-74L13-44L52-52L44-13L74 0L44 13L52 52L13 44L0 74L-13 44L-52 52L-44 13L-74 0L-44-13" +
		"L-52-52L-13-44Z"
	padScrap engine.Shape = "M-16-8Q0-16 18-6L8 10L-10 8Z"
	// The wall's three bays, and the two rails that cross them.
	padBays   engine.Shape = "M82 112h256v336H82zM352 112h256v336H352zM622 112h256v336H622z"
	padRails  engine.Shape = "M104 200H316M374 200H586M644 200H856M104 360H316M374 360H586M644 360H856"
	padRivets engine.Shape = "M96 126v1M324 126v1M366 126v1M594 126v1M636 126v1M864 126v1" +
		"M96 434v1M324 434v1M366 434v1M594 434v1M636 434v1M864 434v1"
	padPipes engine.Shape = "M-16 52H150q20 0 20 20V96M976 52H810q-20 0-20 20V96M-16 420L46 392V200M976 420L914 392V200"
)

// DrawPadWall paints a padded cell whose far wall has pads on rails. A prop of
// Kind 1 has a short fuse, and a decoy is a mine.
func DrawPadWall(c *engine.Canvas, view Targets) {
	c.Backdrop("pad wall", paintPadWall)
	drawPanicLamps(c, view)
	for i := range view.Props {
		if pad := &view.Props[i]; pad.Gone {
			drawSpentPad(c, pad)
		} else if !c.Viewer.HighContrast {
			face, _ := padLook(pad)
			c.Glow(float64(pad.At.X), float64(pad.At.Y), 170, 150, face.Alpha(0.4))
		}
	}
	for i := range view.Props {
		if pad := &view.Props[i]; !pad.Gone {
			drawWallPad(c, pad)
		}
	}
}

func paintPadWall(c *engine.Canvas) {
	c.Cover(0x06141f)
	c.FillShape("M-16 30L66 96V462L-16 530ZM976 30L894 96V462L976 530Z", 0x0d2f40)
	c.StrokeShape("M-16 155L66 188M-16 280H66M-16 405L66 370M28 66V494M976 155L894 188M976 280H894M976 405L894 370"+
		"M932 66V494", 0x06141f, 4)
	c.Gradient(paint.Left, 462, paint.Width, paint.Bottom-462, 0x14465a, 0x071a26)
	c.FillShape("M-16 462H66L-16 530ZM976 462H894L976 530Z", 0x0d2f40)
	c.StrokeShape("M66 462L-40 550M210 462L130 550M345 462L305 550M480 462V550M615 462L655 550M750 462L830 550"+
		"M894 462L1000 550M20 500H940", engine.Ink.Alpha(0.5), 3)
	c.StrokeShape(padPipes, engine.Ink, 18)
	c.StrokeShape(padPipes, 0x9c5a3a, 11)
	c.Rect(66, 96, 828, 366, 0x0a2230)
	c.FillShape(padBays, 0x14506a)
	c.Glow(paint.Centre, 270, 480, 230, paint.NeonBlue.Alpha(0.3))
	c.BeginPath()
	for bay := 82.0; bay < 800; bay += 270 {
		for y := 112.0; y < 440; y += 84 {
			for x := bay; x < bay+250; x += 128 {
				paint.Segment(c, x, y, x+128, y+84)
				paint.Segment(c, x+128, y, x, y+84)
			}
		}
	}
	c.Stroke(engine.Ink.Alpha(0.22), 3)
	for bay, word := range [...]string{"{@DO NOT PANIC}DO", "{@DO NOT PANIC}NOT", "{@DO NOT PANIC}PANIC"} {
		paint.Lettering(c, word, float64(210+270*bay), 282, 78, 224, engine.Gold.Alpha(0.3))
	}
	c.StrokeShape(padBays, engine.Ink, 5)
	c.StrokeShape(padRivets, 0x6f93a8, 7)
	c.StrokeShape(padRails, engine.Ink, 26)
	c.StrokeShape(padRails, 0x6f93a8, 16)
	c.StrokeShape(padRails, 0x0a1620, 6)
	c.Rect(66, 452, 828, 14, engine.Gold)
	c.BeginPath()
	for x := 80.0; x < 880; x += 36 {
		paint.Segment(c, x, 463, x+8, 455)
	}
	c.Stroke(engine.Ink, 8)
	paint.Neon(c, "M66 448V96H894V448", paint.NeonBlue)
	c.Glow(paint.Centre, 490, 380, 36, paint.NeonBlue.Alpha(0.25))
	paint.Vignette(c)
}

// drawPanicLamps lights a beacon on each side wall, which turns once three pads are lit.
func drawPanicLamps(c *engine.Canvas, view Targets) {
	const crowded = 3
	lit := 0
	for i := range view.Props {
		if !view.Props[i].Gone {
			lit++
		}
	}
	glass := engine.Color(0x6e2430)
	for _, x := range [...]float64{30, 930} {
		if lit >= crowded && !c.Viewer.HighContrast {
			glass = 0xff4d5e
			paint.Swung(c, paint.Beam, geom.V(x, 140), paint.Time(c)*3+x, glass.Alpha(0.14))
		}
		c.Stamp("M-16 14V-4A16 16 0 0 1 16-4V14Z", x, 140, 1, glass)
	}
}

func padLook(pad *Prop) (engine.Color, engine.Shape) {
	switch {
	case pad.Decoy:
		return 0xe5233d, engine.SignCross
	case pad.Kind == 1:
		return 0xff8a1f, engine.SignBolt
	default:
		return 0x5ff0b0, engine.SignRing
	}
}

func drawWallPad(c *engine.Canvas, pad *Prop) {
	const popTime, drawnRadius = 0.1, 60
	at, radius := geom.At(pad.At), float64(pad.Radius)
	face, mark := padLook(pad)
	size := radius / drawnRadius * geom.Mix(0.4, 1, geom.EaseOut(pad.Age.Seconds()/popTime))
	c.Save()
	c.Translate(at.X, at.Y)
	c.Scale(size, size)
	c.Circle(7, 14, 62, engine.Ink.Alpha(0.45))
	if pad.Decoy {
		c.Rotate(pad.Age.Seconds())
		paint.Inked(c, mineSpikes, 0xb9c2d4)
		c.Circle(0, 0, 50, 0x2b2438)
		c.Stroke(engine.Ink, 4)
		c.Stamp(mark, 0, 0, 1.6, face)
		c.Restore()
		c.Tag("mine", at.X, at.Y, pad.Lane)
		return
	}
	c.Circle(0, 0, 56, face.Mix(engine.Ink, 0.4))
	c.Stroke(paint.Edge(c), 5)
	c.Circle(-3, -5, 46, face)
	c.FillShape("M-40-14Q-32-44-2-45Q-26-34-40-14Z", engine.White.Alpha(0.7))
	c.Stamp(mark, -2, -3, 1.3, engine.White)
	c.Restore()

	// Every fuse is measured on one scale, so that the shortest looks shortest.
	const fullFuse = 2.8
	fuse := (pad.Life - pad.Age).Seconds() / max(fullFuse, pad.Life.Seconds())
	spark := DrawCountdown(c, at, radius+8, fuse, 0xf5e3bd)
	c.Stamp(engine.SignBurst, spark.X, spark.Y, 0.62+0.12*math.Sin(paint.Time(c)*18), engine.Gold)
	c.Tag("fuse", at.X, at.Y, int(100*fuse))
	DrawLaneKey(c, pad.Key, at.Plus(geom.V(0, radius-4)))
}

func drawSpentPad(c *engine.Canvas, pad *Prop) {
	const blastTime, sinkTime = 0.4, 0.16
	at, seconds := geom.At(pad.At), pad.SinceGone.Seconds()
	face, _ := padLook(pad)
	exploded := pad.Decoy == pad.Broken
	switch {
	case exploded && seconds < blastTime:
		size := geom.Mix(1, 2.2, geom.EaseOut(seconds/blastTime))
		fade := 1 - geom.EaseIn(seconds/blastTime)
		paint.Scaled(c, paint.Aura, at, geom.V(size, size), engine.Color(0xff4d2e).Alpha(fade))
		paint.Scaled(c, crackle, at, geom.V(size, -size), engine.Gold.Alpha(fade))
	case !exploded && seconds < sinkTime:
		c.Circle(at.X, at.Y, float64(pad.Radius)*(1-geom.EaseIn(seconds/sinkTime)), face.Mix(engine.White, 0.5))
	}
	if pad.Broken && !exploded {
		DrawDebris(c, padScrap, at, 5, pad.SinceGone, face)
	}
}
