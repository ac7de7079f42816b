package ironguard

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const furnaceFire engine.Color = 0xff7a1f

// drawForge paints a smithy, with a furnace, an anvil and rising embers.
func drawForge(c *engine.Canvas) {
	c.Backdrop("forge", paintForge)
	if c.Viewer.HighContrast {
		return
	}
	now := paint.Time(c)
	const flames engine.Shape = "M-70 0Q-84-40-54-74Q-52-44-34-40Q-40-92-4-128Q-8-76 18-58Q22-86 44-98Q42-60 64-44" +
		"Q80-22 70 0Z"
	paint.Scaled(c, flames, geom.V(800, 348), geom.V(1, 1+0.1*math.Sin(now*5)), furnaceFire)
	paint.Scaled(c, flames, geom.V(800, 348), geom.V(-0.66, 0.62+0.08*math.Sin(now*7)), 0xffe08a)
	c.BeginPath()
	for i := range 12 {
		ember := float64(i)
		risen := math.Mod(now*(30+3*ember)+ember*53, 300)
		paint.Dot(c, 900-ember*24-risen*0.5+12*math.Sin(now+ember), 350-risen)
	}
	c.Stroke(0xffb347, 4)
}

func paintForge(c *engine.Canvas) {
	const iron, steel engine.Color = 0x14161f, 0x66738c
	paint.Sky(c, 0x10141d, 0x2f3644)
	paint.Bricks(c, 400, steel.Alpha(0.14))
	c.Glow(760, 300, 520, 300, furnaceFire.Alpha(0.5))

	// A riveted girder, with chains and tools hanging from it.
	paint.Band(c, 84, 26, iron)
	c.BeginPath()
	for x := 10.0; x < paint.Right; x += 36 {
		paint.Dot(c, x, 97)
	}
	c.Stroke(steel, 6)
	for _, chain := range [...]geom.Vec{geom.V(300, 11), geom.V(336, 7), geom.V(620, 9)} {
		for link := range int(chain.Y) {
			c.Ring(chain.X, 116+float64(link)*13, 6, iron, 4)
		}
	}
	c.StrokeShape("M50 110v150M100 110l14 170M124 110l-22 170M170 110v130", iron, 7)
	c.FillShape("M24 250h52v30H24zM150 236h40l8 24h-56z", iron)

	// The furnace.
	const hearth engine.Shape = "M668 404V236L742 110H858L932 236V404Z"
	c.StrokeShape(hearth, engine.Ink, 8)
	c.FillShape(hearth, 0x63302a)
	c.StrokeShape("M722 146H878M700 184H900M670 236H930M670 372H930M780 110v36M826 146v38M756 184v30M730 372v32"+
		"M870 372v32", 0x3a1c1e, 4)
	const mouth engine.Shape = "M712 350V290a88 84 0 0 1 176 0V350Z"
	c.StrokeShape(mouth, 0x9c5436, 18)
	c.FillShape(mouth, 0x4a0f0c)
	c.Glow(800, 320, 130, 110, furnaceFire.Alpha(0.9))

	paint.Ground(c, 0x3f3438, 0x16141c)
	paint.Boards(c, 110, engine.Ink.Alpha(0.4))
	c.Glow(620, 456, 460, 70, furnaceFire.Alpha(0.5))

	// The anvil on its block, with a hot bar across it.
	const anvil engine.Shape = "M44 338H226V360Q184 364 180 384L204 404H104L128 384Q124 366 104 364Q62 360 44 338Z"
	const block engine.Shape = "M96 404H212L218 456Q154 470 90 456Z"
	c.Ellipse(154, 458, 92, 13, engine.Ink.Alpha(0.5))
	c.StrokeShape(block+anvil, engine.Ink, 7)
	c.FillShape(block, 0x5c3a28)
	c.FillShape(anvil, steel)
	c.FillShape("M44 338H226v7H52zM180 384l24 20h-16l-18-20z", 0xe8b98f)
	c.Glow(166, 330, 80, 36, furnaceFire.Alpha(0.7))
	c.StrokeShape("M126 332h80", 0xffd27a, 9)
	paint.Vignette(c)
}
