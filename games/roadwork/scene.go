package roadwork

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// dawnStreet is a street that scrolls past a runner as the sun comes up.
type dawnStreet struct {
	travelled float64 // in pixels
	sunrise   float64 // from 0 to 1
}

// Each layer repeats once in a stage's width.
const (
	dawnTowers engine.Shape = "M0 404V270h50v-40h44v70h40V190h20v-30h8v30h22v130h60v-60h70v50h50l40-40l40 40v20h70" +
		"V220h56v80h44v-50h60v80h60V200h14v-20h30v20h14v90h60v-36h56v50h52V404z"
	dawnHouses engine.Shape = "M0 404V300l60-38l60 38v-26h14v26h26v104zM160 404V276h130v128z" +
		"M196 276v-18h-6v-28l22-12l22 12v28h-6v18zM370 404V330l50-28v28l50-28v28l50-28v-70h18V404z" +
		"M640 404V290h20v-22h14v22h100v30l56-34l60 36v82z"
	dawnWindows engine.Shape = "M24 318h18v24H24zM100 356h18v24h-18zM180 296h18v24h-18zM250 296h18v24h-18z" +
		"M214 340h18v24h-18zM390 352h44v16h-44zM460 352h44v16h-44zM660 310h18v24h-18zM730 350h18v24h-18z" +
		"M820 326h18v24h-18z"
	dawnLamps engine.Shape = "M120 420V220q0-24 30-24h14M600 420V220q0-24 30-24h14M0 388H960" +
		"M40 388v26M200 388v26M280 388v26M360 388v26M440 388v26M520 388v26M680 388v26M760 388v26M840 388v26M920 388v26"
	dawnBulbs engine.Shape = "M150 200h28q-2 14-14 14t-14-14M630 200h28q-2 14-14 14t-14-14"
	dawnLines engine.Shape = "M0 516h130l-8 9H-8zM320 516h130l-8 9H312zM640 516h130l-8 9H632z" +
		"M90 414h4l-12 22h-4zM330 414h4l-12 22h-4zM570 414h4l-12 22h-4zM810 414h4l-12 22h-4z"
)

// Draw turns the obstacles' times into places along the street.
func (g *game) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		g.inspect(c)
	}
	done, of := g.route()
	dawnStreet{travelled: g.travelled.Float(), sunrise: float64(done) / float64(of)}.draw(c)

	// An obstacle is due when it is this far ahead: under the runner's lead foot.
	const contactX, margin = runnerX + 60, 200
	pace := float64(g.pace())
	markX := contactX + pace*g.moveTime().Seconds()/2
	if g.Round == g.Rounds {
		toGo := g.obstacles[perStreet-1].due + runOut - g.Run.Now()
		drawGymFront(c, contactX+pace*toGo.Seconds())
	}
	drawChalkMark(c, markX)
	c.Tag("mark", markX, art.Floor, 0)

	for i, o := range g.obstacles {
		ahead := o.due - g.Run.Now()
		x := contactX + pace*ahead.Seconds()
		if x < -margin || x > engine.StageWidth+margin {
			continue
		}
		o.hazard.draw(c, x, o.beaten, -ahead)
		if i >= g.passed && x < engine.StageWidth {
			c.Tag("obstacle", x, art.Floor, int(o.hazard))
		}
		if i == g.passed && g.Round == 1 && g.Run.Now() > bannerTime {
			hint := engine.TextStyle{Size: 38, Color: engine.White, Outline: true, MaxWidth: 360}
			c.Text(answers[o.hazard].hint, min(x, engine.StageWidth-margin), 112, hint)
		}
	}

	// The opening leap is in the middle of the stage, until the view catches up.
	const openingX = 440
	if x := openingX - g.travelled.Float(); x > -margin {
		hydrant.draw(c, x, true, 0)
	}
	x := max(openingX-g.travelled.Float()/2, runnerX)
	runner := jogger{look: art.Player(c), x: x, travelled: g.travelled.Float(), beating: g.move}
	runner.look.Top = 0xe9e6f2
	runner.move = g.moveLeft.Seconds() / g.moveTime().Seconds()
	runner.stumble = g.stumble.Seconds() / stumbleTime.Seconds()
	runner.draw(c)
	g.Banner.Draw(c)
}

// draw paints the street, far to near.
func (d dawnStreet) draw(c *engine.Canvas) {
	c.Backdrop("dawn street", paintDawn)
	if c.Viewer.HighContrast {
		return
	}
	c.Rect(paint.Left, paint.Top, paint.Width, paint.Horizon-paint.Top,
		engine.Color(0x1c1550).Alpha(0.35*(1-d.sunrise)))
	c.Save()
	c.Clip(paint.Left, 0, paint.Width, paint.Horizon)
	c.Circle(690, 270-130*d.sunrise, 96, engine.Color(0xffe9a8).Alpha(0.3))
	c.Circle(690, 270-130*d.sunrise, 70, 0xfff0b8)
	c.Restore()

	d.scroll(c, 0.06, func() { c.FillShape(dawnTowers, engine.Color(0x9a5a96).Mix(0xe8968c, d.sunrise)) })
	d.scroll(c, 0.25, func() {
		c.FillShape(dawnHouses, engine.Color(0x4d3070).Mix(0x8f5580, d.sunrise))
		c.FillShape(dawnWindows, 0xffcf7a)
	})
	d.scroll(c, 0.7, func() {
		c.StrokeShape(dawnLamps, 0x2e2050, 6)
		c.FillShape(dawnBulbs, 0xfff0b8)
	})
	d.scroll(c, 1, func() { c.FillShape(dawnLines, 0x70_ffe2c4) })
}

// scroll paints a layer twice, side by side, moving at a share of the runner's pace.
func (d dawnStreet) scroll(c *engine.Canvas, share float64, paint func()) {
	c.Save()
	if !c.Viewer.Still {
		c.Translate(-math.Mod(d.travelled*share, engine.StageWidth), 0)
	}
	paint()
	c.Translate(engine.StageWidth, 0)
	paint()
	c.Restore()
}

func paintDawn(c *engine.Canvas) {
	c.Gradient(paint.Left, paint.Top, paint.Width, 200, 0x3f4aa8, 0xe87ba0)
	c.Gradient(paint.Left, paint.Top+199, paint.Width, 230, 0xe87ba0, 0xffd98a)
	c.StrokeShape("M60 130h150m-90 18h170M520 110h130m-70 18h150M820 170h120", engine.Color(0xffd0c0).Alpha(0.4), 12)
	paint.Ground(c, 0x6b5584, 0x2f2650)
	paint.Band(c, paint.Horizon, 30, 0x8f7399)
	paint.Band(c, paint.Horizon+30, 6, 0x3a2b5a)
	c.Glow(690, 470, 300, 40, engine.Color(0xffc78a).Alpha(0.35))
	paint.Vignette(c)
}

// draw paints the hazard at x. Crates that were beaten fly apart, by how long
// ago that was.
func (h hazard) draw(c *engine.Canvas, x float64, beaten bool, since engine.Millis) {
	c.Save()
	c.Translate(x, art.Floor)
	switch h {
	case hydrant:
		c.Ellipse(0, 2, 40, 9, engine.Ink.Alpha(0.4))
		paint.Outlined(c, "M-26 0v-10h7v-26h-12v-18h12v-6h-5v-8h6q2-16 13-18v-6h10v6q11 2 13 18h6v8h-5v6h12v18H19"+
			"v26h7V0z", 0xf5403c)
		c.FillShape("M-19-10v-50H19v4H-8v46H26V0h-52v-10zM-6-44a8 8 0 1 0 16 0a8 8 0 1 0-16 0", paint.Shade)
	case hangingSign:
		c.StrokeShape("M-36-500V-320M36-500V-320", engine.Ink, 6)
		paint.Outlined(c, "M-56-330H56v92H-56z", 0x1fc4b4)
		c.StrokeShape("M-47-321H47v74H-47z", engine.White, 3)
		c.Stamp(engine.SignDown, 0, -284, 1.3, engine.White)
	case crateStack:
		// Their near face is at x, where the glove meets them.
		const reach, side = 40, 80
		flight := 0.0
		if beaten {
			flight = since.Seconds()
		} else {
			c.Ellipse(reach, 2, 56, 9, engine.Ink.Alpha(0.4))
		}
		for i := range 3 {
			tier := float64(i)
			c.Save()
			c.Translate(reach+flight*(500+350*tier), -side*(tier+0.5)-flight*(500+250*tier-1900*flight))
			c.Rotate(flight * (4 + 3*tier))
			paint.Outlined(c, "M-39-39h78v78h-78z", 0xf0ad55)
			c.StrokeShape("M-30-30h60v60h-60zM-30 30L30-30M-30-30L30 30", 0xa5622a, 6)
			c.Restore()
		}
	}
	c.Restore()
}

// drawChalkMark paints the place on the road at which to move, and a shaft of
// light over it for hazards that do not touch the ground.
func drawChalkMark(c *engine.Canvas, x float64) {
	c.Gradient(x-14, 150, 28, art.Floor-150, engine.White.Alpha(0), engine.White.Alpha(0.4))
	c.Ellipse(x, art.Floor+4, 52, 13, engine.White.Alpha(0.3))
	c.Stroke(engine.White, 6)
}

// drawGymFront paints the gym at the end of the run, with its open door at x.
func drawGymFront(c *engine.Canvas, x float64) {
	c.Save()
	c.Translate(x, paint.Horizon+30)
	paint.Outlined(c, "M-150 0V-300H-90v-30H90v30H420V0z", 0xb5482f)
	paint.Outlined(c, "M-70 0V-170a70 50 0 0 1 140 0V0zM140-190h90v110h-90zM280-190h90v110h-90z", 0xffe08a)
	paint.Outlined(c, "M-100-300H100v62H-100z", 0x2c2438)
	paint.Lettering(c, "GYM", 0, -267, 50, 180, engine.Gold)
	c.Restore()
}
