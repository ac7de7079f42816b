package punchdrunk

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func scene(c *engine.Canvas, view sequence.View) {
	const middleX, middleY = engine.StageWidth / 2, engine.StageHeight / 2
	sway := 0.0
	if !c.Viewer.Still && !view.You.Cheering {
		sway = math.Sin(c.Viewer.Time * 0.9)
	}
	c.Save()
	c.Translate(middleX, middleY)
	c.Rotate(-0.045 + 0.025*sway*(0.4+0.6*view.Progress))
	c.Scale(1.1, 1.1) // so that the tilt shows no edge
	c.Translate(-middleX, -middleY)
	drawDoubledBar(c)
	c.Translate(200*view.Intro, 0)
	drawPunchMachine(c, 350, view.SinceHit)
	if !c.Viewer.HighContrast {
		c.Save()
		c.Opacity(0.25)
		c.Translate(-34+12*sway, -8)
		sequence.Place(view.You, 210, 1).Draw(c)
		c.Restore()
	}
	sequence.Place(view.You, 210, 1).Draw(c)
	c.Restore()
	view.DrawKeys(c, 690, 440)
	view.DrawCards(c)
}

// drawDoubledBar paints a late-night bar as someone who is seeing double sees it.
func drawDoubledBar(c *engine.Canvas) { c.Backdrop("doubled bar", paintDoubledBar) }

func paintDoubledBar(c *engine.Canvas) {
	paint.Sky(c, 0x1c0a14, 0x5a1830)
	c.Glow(250, 250, 340, 240, engine.Color(0x2fbf8a).Alpha(0.4))
	c.Glow(700, 230, 360, 220, engine.Color(0xff8a2b).Alpha(0.45))
	paint.Ground(c, 0x3a2030, 0x180c18)
	c.BeginPath()
	for row := range 4 {
		for x := float64(row%2*60) + paint.Left; x < paint.Right; x += 120 {
			paint.Box(c, x, paint.Horizon+float64(row)*38, 60, 38)
		}
	}
	c.Fill(engine.Color(0xf0dcc0).Alpha(0.14))

	paintBarFittings(c)
	c.Save()
	c.Translate(20, -9)
	c.Opacity(0.35)
	paintBarFittings(c)
	c.Restore()
	paint.Vignette(c)
}

func paintBarFittings(c *engine.Canvas) {
	const bottle engine.Shape = "M-10 0V-30q0-8 6-12V-58h8V-42q6 4 6 12V0Z"
	glass := [...]engine.Color{0x2f9e5b, 0xd98a2b, 0x9c2f45, 0x5ab7c9, 0xc9b45a}
	for i := range 26 {
		at := geom.V(500+float64(i%13)*35, 190+float64(i/13)*110)
		paint.Scaled(c, bottle, at, geom.V(1, 0.8+float64(i*7%4)*0.1), glass[i*3%len(glass)].Mix(0x3a1220, 0.4))
	}
	c.StrokeShape("M476 194H976M476 304H976", 0x2a1014, 8)

	// The counter and its stools.
	c.FillShape("M470 352H976V440H470Z", 0x4a2218)
	c.StrokeShape("M494 372h110v52H494zM628 372h110v52H628zM762 372h110v52H762zM896 372h110v52H896z", 0x2a1014, 3)
	c.StrokeShape("M460 348H976", engine.Ink, 20)
	c.StrokeShape("M460 348H976", 0xb8672f, 13)
	c.StrokeShape("M560 424v66m-24 0h48M720 424v66m-24 0h48M880 424v66m-24 0h48", 0x8d8798, 6)
	c.StrokeShape("M538 420h44M698 420h44M858 420h44", engine.Ink, 24)
	c.StrokeShape("M538 420h44M698 420h44M858 420h44", 0xc22f45, 17)

	paint.Neon(c, "M72 128H152L112 176ZM112 176v38M90 216h44M120 150l26-40", 0x4dffb0)
	paint.Lettering(c, "{@a bar is}OPEN", 108, 244, 22, 80, 0xffb3d1)
}

// drawPunchMachine paints a bar's punching machine, whose ball hangs at head
// height at x and swings away to the right after a blow.
func drawPunchMachine(c *engine.Canvas, x float64, sinceBlow engine.Millis) {
	const (
		cabinet engine.Shape = "M50 478V176H-34q-8 0-8-8V132q0-8 8-8H104q8 0 8 8V478Z"
		ball    engine.Shape = "M-7 0H7V16Q30 34 30 56A30 30 0 0 1-30 56Q-30 34-7 16Z"
		pad     engine.Shape = "M50 282H8q-14 0-14 14v56q0 14 14 14H50Z"
	)
	c.Save()
	c.Translate(x, 0)
	c.Ellipse(70, art.Floor, 70, 11, engine.Ink.Alpha(0.4))
	c.StrokeShape(cabinet+pad, engine.Ink, paint.OutlineWidth)
	c.FillShape(cabinet, 0x1f8f8a)
	c.FillShape(pad, 0xe5233d)
	c.FillShape("M94 124h10q8 0 8 8V478H94zM-6 346h56v20H8q-14 0-14-14z", paint.Shade)
	c.FillShape("M-32 134H86v32H-32zM60 190h24v200H60z", engine.Ink)
	paint.Lettering(c, "K.O.", 27, 151, 26, 100, engine.Gold)

	age := sinceBlow.Seconds()
	force := math.Exp(-3 * age)
	c.Rect(64, 380-186*force, 16, 6+186*force, engine.Gold)
	c.Translate(0, 176)
	c.Rotate(-1.3 * force * math.Sin(age*14))
	c.StrokeShape(ball, engine.Ink, paint.OutlineWidth)
	c.FillShape(ball, 0xe5233d)
	c.FillShape("M-20 56q0-14 12-24q-4 14-4 28z", paint.Light)
	c.Restore()
}
