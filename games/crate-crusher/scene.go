package cratecrusher

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// A crate is drawn 100 pixels across.
const (
	crateBox     engine.Shape = "M-50-50H50V50H-50Z"
	crateLid     engine.Shape = "M-50-50L-38-62H62L50-50Z"
	crateFlank   engine.Shape = "M50-50L62-62V38L50 50Z"
	crateSlats   engine.Shape = "M-50-25H50M-50 0H50M-50 25H50"
	crateBrace   engine.Shape = "M-43-43H43V43H-43ZM-43 43L43-43"
	crateStraps  engine.Shape = "M-43-43H43V43H-43ZM-43 43L43-43M-43-43L43 43"
	crateDoor    engine.Shape = "M-39-39H39V39H-39ZM-46-22h10M-46 22h10"
	crateSplints engine.Shape = "M-30-5L18-7L32-2L22 1L30 6L-24 6L-18 1Z"

	dockChutes engine.Shape = "M166-16h168l-16 84H182zM396-16h168l-16 84H412zM626-16h168l-16 84H642z"
)

// crateKinds are the crates by weight, from 1.
var crateKinds = [...]struct {
	body, frame engine.Color
	braces      engine.Shape
}{
	{0xf2c879, 0xd9a04e, "M-43-43H43V43H-43Z"},
	{0xd98f45, 0x9c5a2a, crateBrace},
	{0x8f4f30, 0xaab4c8, crateStraps},
	{0x3f6b62, 0x9fd0c0, crateDoor},
}

func (d *dock) scene(c *engine.Canvas) { drawCrateDock(c, d.View(), lineY) }

// drawCrateDock paints a quay with three chutes, a line at a height, and each
// prop as a crate whose Kind is its weight, from 1 to 4.
func drawCrateDock(c *engine.Canvas, view art.Targets, line int) {
	c.Backdrop("crate dock", paintCrateDock)
	y, low := float64(line), false
	for i := range view.Props {
		if crate := &view.Props[i]; !crate.Gone {
			low = low || crate.At.Y >= line
			size := float64(crate.Radius) * (1.3 - crate.LifeLeft())
			c.Ellipse(float64(crate.At.X), 472, size, size/5, engine.Ink.Alpha(0.4))
		}
	}
	drawHeavyLine(c, y, low)
	for i := range view.Props {
		if crate := &view.Props[i]; !crate.Gone {
			drawCrate(c, crate)
		}
	}
	c.StrokeShape(dockChutes, engine.Ink, 7)
	c.FillShape(dockChutes, 0x27304a)
	c.StrokeShape("M184 62H316M414 62H546M644 62H776", engine.Gold, 7)
	for i := range view.Props {
		if crate := &view.Props[i]; crate.Gone {
			art.DrawDebris(c, crateSplints, geom.At(crate.At),
				5+crate.Kind, crate.SinceGone, crateKinds[crate.Kind-1].body)
		}
	}
}

// drawHeavyLine lights up while a heavy punch would hit something.
func drawHeavyLine(c *engine.Canvas, y float64, lit bool) {
	color := engine.White
	if lit {
		color = engine.Gold
	}
	c.Save()
	c.Translate(0, y)
	const dashes engine.Shape = "M130 0h40m30 0h40m30 0h40m30 0h40m30 0h40m30 0h40m30 0h40m30 0h40m30 0h40m30 0h40" +
		"m30 0h20"
	c.StrokeShape(dashes, engine.Ink.Alpha(0.7), 10)
	c.StrokeShape(dashes, color, 5)
	c.Restore()
	c.Tag("heavy-line", paint.Centre, y, 0)
	c.Stamp(engine.SignDown, 72, y+40, 0.8, color)
	art.DrawLaneKey(c, "{uppercut}", geom.V(72, y))
}

func drawCrate(c *engine.Canvas, crate *art.Prop) {
	kind, at, size := crateKinds[crate.Kind-1], geom.At(crate.At), float64(crate.Radius)/50
	recoil, left := crate.Recoil(), crate.Kind-crate.Blows
	c.Save()
	c.Translate(at.X, at.Y-12*recoil)
	c.Rotate(0.12*math.Sin(crate.Age.Seconds()*3+at.X) + 0.25*recoil)
	c.Scale(size*(1+0.12*recoil), size*(1-0.12*recoil))
	c.StrokeShape("M-30-76v-26M8-80v-44M40-76v-20", engine.White.Alpha(0.5), 4)
	c.StrokeShape(crateBox+crateLid+crateFlank, paint.Edge(c), 8)
	c.FillShape(crateLid, kind.body.Mix(engine.White, 0.35))
	c.FillShape(crateFlank, kind.body.Mix(engine.Ink, 0.4))
	c.FillShape(crateBox, kind.body.Mix(engine.White, 0.6*recoil))
	c.StrokeShape(crateSlats, paint.Shade, 2)
	c.StrokeShape(kind.braces, kind.frame, 11)
	if crate.Blows > 0 {
		c.StrokeShape("M-50-18l20 6l8-22l14-16M50 14l-20-2l-4 20l-16 18M-50 34l18-8",
			engine.Ink, 2+2*float64(crate.Blows))
	}
	c.Text("01234"[left:left+1], 0, 0, engine.TextStyle{Size: 62, Color: engine.White, Outline: true})
	c.Restore()
	c.Tag("crate", at.X, at.Y, left)
	art.DrawLaneKey(c, crate.Key, at.Plus(geom.V(0, float64(crate.Radius)+8)))
	if crate.Blows > 0 {
		art.DrawDebris(c, "M-10-3L12 0L-8 4Z", at, 3, crate.SinceBlow, kind.body)
	}
}

func paintCrateDock(c *engine.Canvas) {
	const steel, hull engine.Color = 0x27304a, 0x35507a
	paint.Sky(c, 0x3f5fa8, 0xffc79a)
	c.Glow(300, 340, 300, 130, engine.Color(0xfff3c4).Alpha(0.8))
	c.StrokeShape("M170 350V230h110M170 260l40-30M196 350V230M262 230v40M350 350V270h70M350 292l26-22", 0xb08aa0, 6)
	c.Gradient(paint.Left, 346, paint.Width, 60, 0xd9a79a, 0x3f6f9c)
	c.StrokeShape("M230 358h130M260 372h90M190 388h70", engine.White.Alpha(0.5), 3)

	// A freighter, with containers on deck.
	for i, color := range [...]engine.Color{0xb56a6a, 0x5f8f9c, 0xc49a6a, 0x7a7aa8, 0x5f8f9c, 0xb56a6a, 0xc49a6a} {
		c.Rect(float64(560+i%4*66+i/4*40), float64(300-i/4*28), 63, 26, color)
	}
	c.FillShape("M840 328V240h30v-30h24v30h40v88z", 0xd8d0e0)
	c.FillShape("M490 316l50 10H976v66H550z", hull)
	paint.Ground(c, 0x9a7250, 0x3f2a26)
	paint.Boards(c, 56, engine.Ink.Alpha(0.3))
	paint.Band(c, paint.Horizon-4, 9, 0x4a3026)
	const marks engine.Shape = "M180 456h150l-14 34H150zM408 456h144l10 34H398zM630 456h150l30 34H644z"
	c.StrokeShape(marks, engine.Gold.Alpha(0.7), 4)

	// The gantry that the chutes hang from.
	const lattice engine.Shape = "M4 470V20M40 470V20M4 440L40 390L4 340L40 290L4 240L40 190L4 140L40 90" +
		"M956 470V20M920 470V20M956 440L920 390L956 340L920 290L956 240L920 190L956 140L920 90"
	c.StrokeShape(lattice, engine.Ink, 12)
	c.StrokeShape(lattice, 0xe8892b, 7)
	paint.Band(c, paint.Top, 62, steel)
	c.FillShape("M84 440v-30q-12-14 14-14t14 14v30zM848 440v-30q-12-14 14-14t14 14v30z", steel)
	paint.Vignette(c)
}
