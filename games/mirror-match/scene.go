package mirrormatch

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// The mirror, and the x of its middle.
const (
	mirrorGlass engine.Shape = "M668 486V190a128 106 0 0 1 256 0V486Z"

	mirrorX = 796
)

func scene(c *engine.Canvas, view sequence.View) {
	const gap, silver = 156, 0xbfe9ff
	drawStudio(c)
	you, image := sequence.Place(view.You, mirrorX-gap, 1), sequence.Place(view.Caller, mirrorX, -1)
	you.Gap, image.Gap = gap*engine.One, gap*engine.One
	image.Cheering = false
	look := &image.Look
	look.Skin, look.Hair = look.Skin.Mix(silver, 0.7), look.Hair.Mix(silver, 0.3)
	look.Trunks, look.Gloves = look.Trunks.Mix(silver, 0.5), look.Gloves.Mix(silver, 0.5)
	c.Save()
	c.Translate(-230*view.Intro, 0)
	drawMirror(c)
	image.Draw(c)
	drawMirrorGlare(c)
	you.Draw(c)
	c.Restore()
	view.DrawKeys(c, 290, 410)
	view.DrawCards(c)
}

// drawStudio paints a lilac dance studio.
func drawStudio(c *engine.Canvas) { c.Backdrop("studio", paintStudio) }

func paintStudio(c *engine.Canvas) {
	const trim, oak engine.Color = 0xfdfbf7, 0xc79a62
	paint.Sky(c, 0x6a5aa8, 0xc9a9d0)
	for x := 40.0; x < 900; x += 190 {
		c.Save()
		c.Translate(x, 0)
		const window engine.Shape = "M0 290V140a65 60 0 0 1 130 0V290Z"
		c.FillShape(window, 0x6fb0e0)
		c.FillShape("M0 290V250q24-26 44-6q30-34 54-4q16-12 32 2V290Z", 0xa9d4f0)
		c.StrokeShape(window+"M65 80V290M0 150H130M0 220H130", trim, 7)
		c.Restore()
	}
	c.StrokeShape("M70 340v22M330 340v22M590 340v22M850 340v22", 0x8d86a3, 5)
	c.StrokeShape("M-16 338H976", oak, 9)
	paint.Ground(c, 0xe8cfa6, 0xc9a271)
	paint.Boards(c, 40, engine.Color(0x7d4c2e).Alpha(0.16))
	c.FillShape("M60 416h130l70 90H90zM250 416h130l110 90H320zM440 416h130l150 90H550z", engine.White.Alpha(0.25))
	paint.Band(c, paint.Horizon-14, 16, trim)
	paint.Vignette(c)
}

// drawMirror paints a tall, gilded mirror. Draw a reflection at mirrorX, and
// then drawMirrorGlare.
func drawMirror(c *engine.Canvas) {
	c.Ellipse(mirrorX, 494, 160, 13, engine.Ink.Alpha(0.3))
	c.StrokeShape(mirrorGlass, engine.Ink, 30)
	c.StrokeShape(mirrorGlass, 0xd9a93c, 22)
	c.StrokeShape(mirrorGlass, 0xffeaa8, 7)
	c.FillShape(mirrorGlass, 0x3d6f94)
	if !c.Viewer.HighContrast {
		c.Gradient(668, 190, 256, 230, engine.Color(0xa9dcf2).Alpha(0), 0xa9dcf2)
	}
	c.Rect(668, 420, 256, 66, engine.Color(0x2c5578).Alpha(0.5))
	c.Stamp(paint.Star, mirrorX, 84, 0.36, 0xffeaa8)
}

// drawMirrorGlare paints the light on the mirror's glass.
func drawMirrorGlare(c *engine.Canvas) {
	if !c.Viewer.HighContrast {
		c.FillShape("M668 300L868 104l26 20L668 346ZM668 366L906 136l6 10L668 384ZM770 486L924 336v34L806 486Z",
			engine.White.Alpha(0.2))
	}
}
