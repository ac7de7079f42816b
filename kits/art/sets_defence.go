package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Sets are places with no ring, each painted behind the fighters in one call.

const furnaceFire engine.Color = 0xff7a1f

// DrawForge paints a smithy, with a furnace, an anvil and rising embers.
func DrawForge(c *engine.Canvas) {
	c.Backdrop("forge", paintForge)
	if c.Viewer.HighContrast {
		return
	}
	now := sceneryTime(c)
	const flames engine.Shape = "M-70 0Q-84-40-54-74Q-52-44-34-40Q-40-92-4-128Q-8-76 18-58Q22-86 44-98Q42-60 64-44Q80-22 70 0Z"
	stamp(c, flames, vec{800, 348}, vec{1, 1 + 0.1*math.Sin(now*5)}, furnaceFire)
	stamp(c, flames, vec{800, 348}, vec{-0.66, 0.62 + 0.08*math.Sin(now*7)}, 0xffe08a)
	c.BeginPath()
	for i := range 12 {
		ember := float64(i)
		risen := math.Mod(now*(30+3*ember)+ember*53, 300)
		dot(c, 900-ember*24-risen*0.5+12*math.Sin(now+ember), 350-risen)
	}
	c.Stroke(0xffb347, 4)
}

func paintForge(c *engine.Canvas) {
	const iron, steel engine.Color = 0x14161f, 0x66738c
	sky(c, 0x10141d, 0x2f3644)
	bricks(c, 400, steel.Alpha(0.14))
	c.Glow(760, 300, 520, 300, furnaceFire.Alpha(0.5))

	// A riveted girder, with chains and tools hanging from it.
	band(c, 84, 26, iron)
	c.BeginPath()
	for x := 10.0; x < rightEdge; x += 36 {
		dot(c, x, 97)
	}
	c.Stroke(steel, 6)
	for _, chain := range [...]vec{{300, 11}, {336, 7}, {620, 9}} {
		for link := range int(chain.y) {
			c.Ring(chain.x, 116+float64(link)*13, 6, iron, 4)
		}
	}
	c.StrokeShape("M50 110v150M100 110l14 170M124 110l-22 170M170 110v130", iron, 7)
	c.FillShape("M24 250h52v30H24zM150 236h40l8 24h-56z", iron)

	// The furnace.
	const hearth engine.Shape = "M668 404V236L742 110H858L932 236V404Z"
	c.StrokeShape(hearth, engine.Ink, 8)
	c.FillShape(hearth, 0x63302a)
	c.StrokeShape("M722 146H878M700 184H900M670 236H930M670 372H930M780 110v36M826 146v38M756 184v30M730 372v32M870 372v32", 0x3a1c1e, 4)
	const mouth engine.Shape = "M712 350V290a88 84 0 0 1 176 0V350Z"
	c.StrokeShape(mouth, 0x9c5436, 18)
	c.FillShape(mouth, 0x4a0f0c)
	c.Glow(800, 320, 130, 110, furnaceFire.Alpha(0.9))

	ground(c, 0x3f3438, 0x16141c)
	boards(c, 110, engine.Ink.Alpha(0.4))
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
	vignette(c)
}

// DrawMusicHall paints a stage in close-up: red curtains, a spotlight and a
// great clock.
func DrawMusicHall(c *engine.Canvas) { c.Backdrop("music hall", paintMusicHall) }

func paintMusicHall(c *engine.Canvas) {
	const velvet, brass, dial engine.Color = 0x8c1230, 0xd9a441, 0x1c4a4a
	c.Cover(0x0b2026)
	c.Glow(centre, 300, 440, 380, engine.Color(0x6fd0b8).Alpha(0.5))
	c.Circle(centre, 310, 250, dial)
	c.Stroke(brass.Alpha(0.7), 10)
	c.Glow(centre, 290, 260, 260, engine.Color(0xfff3c9).Alpha(0.4))
	c.BeginPath()
	for minute := range 60 {
		way, inner := vec{1, 0}.turned(float64(minute)*math.Pi/30), 226.0
		if minute%5 == 0 {
			inner = 196
		}
		segment(c, centre+way.x*inner, 310+way.y*inner, centre+way.x*236, 310+way.y*236)
	}
	c.Stroke(brass.Alpha(0.6), 5)
	swung(c, "M-7 20L0-200L7 20Z", vec{centre, 310}, -0.1, brass.Alpha(0.5))

	const curtain engine.Shape = "M-16-16H250Q230 250 90 380Q150 460 160 560H-16Z"
	const folds engine.Shape = "M30-16Q40 240 30 380L20 560H50L46 380Q70 240 62-16ZM110-16Q110 250 58 380L84 560H112L68 380" +
		"Q140 250 146-16ZM186-16Q176 250 76 380Q204 250 216-16Z"
	for _, side := range [...]vec{{0, 1}, {engine.StageWidth, -1}} {
		c.Save()
		c.Translate(side.x, 0)
		c.Scale(side.y, 1)
		c.StrokeShape(curtain, engine.Ink, 8)
		c.FillShape(curtain, velvet)
		c.FillShape(folds, engine.Ink.Alpha(0.4))
		c.StrokeShape("M-16 392Q50 404 94 378v52", brass, 9)
		c.FillShape("M94 420l13 44H81z", brass)
		c.Restore()
	}
	vignette(c)
}

// DrawCellar paints a basement in a power cut, with one barred window.
func DrawCellar(c *engine.Canvas) { c.Backdrop("cellar", paintCellar) }

func paintCellar(c *engine.Canvas) {
	const moon, night engine.Color = 0x7f9cf5, 0x03030a
	c.Cover(night)
	c.Glow(centre, 280, 400, 280, moon.Alpha(0.34))
	bricks(c, horizon, night.Alpha(0.3))
	c.Gradient(420, 78, 120, 56, 0xcfdcff, moon)
	c.StrokeShape("M420 78h120v56H420zM450 78v56M480 78v56M510 78v56", night, 6)
	c.FillShape("M420 136H540L660 480H300Z", moon.Alpha(0.09))
	c.StrokeShape("M640-16V112M180 404V150H340V-16M700 404V210H976", night, 7)
	c.FillShape("M632 108h16l26 30h-68z", night)
	ground(c, 0x080a1a, night)
	c.Glow(centre, 472, 320, 54, moon.Alpha(0.5))
}

// DrawDarkness paints the black at both sides of the stage, into which
// whoever leaves the middle disappears.
func DrawDarkness(c *engine.Canvas) {
	if c.Viewer.HighContrast {
		return
	}
	const clear, fade = 170, 170
	for _, turn := range [...]float64{math.Pi / 2, -math.Pi / 2} {
		c.Save()
		c.Translate(centre, engine.StageHeight/2)
		c.Rotate(turn)
		c.Gradient(-centre, clear, 2*centre, fade, engine.Black.Alpha(0), engine.Black)
		c.Rect(-centre, clear+fade-1, 2*centre, centre, engine.Black)
		c.Restore()
	}
}

// DrawBlockParty paints the Street at dusk, with a crowd, a sprayed hoarding
// and a sound system.
func DrawBlockParty(c *engine.Canvas) {
	c.Backdrop("block party", paintBlockParty)
	if c.Viewer.HighContrast {
		return
	}
	now := sceneryTime(c)
	c.Save()
	c.Clip(leftEdge, 0, 250, horizon+16)
	stamp(c, fans, vec{0, 400 + bob(c, now, 0)}, vec{1.3, 1.4}, 0x21123f)
	c.Restore()
	for _, y := range [...]float64{326, 408} {
		c.Circle(842, y, 29+2*math.Sin(now*9), 0x15102b)
		c.Stroke(0x3df0c2, 4)
		c.Circle(842, y, 10, neonPink)
	}
}

func paintBlockParty(c *engine.Canvas) {
	const mint engine.Color = 0x3df0c2
	paintStreet(c)
	c.Cover(engine.Color(0x4a1580).Alpha(0.4))
	const hoarding engine.Shape = "M236 196H724V418H236Z"
	c.StrokeShape(hoarding, engine.Ink, 7)
	c.FillShape(hoarding, 0x1d6570)
	c.StrokeShape("M297 196v222M358 196v222M419 196v222M480 196v222M541 196v222M602 196v222M663 196v222", engine.Ink.Alpha(0.25), 3)
	c.StrokeShape("M254 390l40-44 20 40 36-30M610 384q30-60 50-10t46-30", engine.Gold.Alpha(0.6), 9)
	c.Text("TOO", 296, 250, engine.TextStyle{Size: 46, Color: mint, Outline: true, MaxWidth: 100})
	c.Text("SLOW", 660, 262, engine.TextStyle{Size: 46, Color: neonPink, Outline: true, MaxWidth: 112})
	c.Glow(centre, 466, 330, 60, mint.Alpha(0.35))
	c.StrokeShape("M240 474a240 38 0 1 0 480 0a240 38 0 1 0-480 0", engine.White.Alpha(0.6), 4)

	const speakers engine.Shape = "M796 284h92v82h-92zM790 366H894v86H790z"
	c.Ellipse(842, 452, 74, 10, engine.Ink.Alpha(0.5))
	c.FillShape(speakers, 0x3b2a66)
	c.StrokeShape(speakers, engine.Ink, 6)
}

// DrawHeatwave paints the Arena under hot amber light, with ropes that bulge
// behind a boxer who leans on them at x = 300.
func DrawHeatwave(c *engine.Canvas) {
	c.Backdrop("heatwave", paintHeatwave)
	if !c.Viewer.HighContrast {
		frontRows(c, sceneryTime(c), 0x5e2410, 0x35130c)
	}
	const corner engine.Shape = "M318 226h16V420H318Z"
	const lines engine.Shape = "M976 258Q640 272 326 250Q150 268 120 330M976 310Q640 324 326 304Q170 330 120 402" +
		"M976 362Q640 376 326 358Q190 394 120 474"
	const post engine.Shape = "M98 310q20-12 40 0V516q-20 12-40 0z"
	c.StrokeShape(corner, engine.Ink, 6)
	c.FillShape(corner, 0x8f1630)
	c.StrokeShape(lines, engine.Ink, 13)
	c.StrokeShape(lines, 0xffe9c2, 7)
	c.StrokeShape(post, engine.Ink, 7)
	c.FillShape(post, 0xe5233d)
	c.FillShape("M98 310l12-5V521l-12-5zM98 364h40v5H98zM98 436h40v5H98z", shade)
}

func paintHeatwave(c *engine.Canvas) {
	const amber, dusk engine.Color = 0xffa12e, 0x2a0c08
	sky(c, dusk, 0x8a3510)
	for row := range 6 {
		depth := float64(row)
		heads := dusk.Mix(amber, 0.2+0.05*depth)
		crowdRow(c, 120+depth*(23+2*depth), 11+1.5*depth, heads, heads.Mix(dusk, 0.4))
	}
	c.Glow(400, 240, 480, 280, amber.Alpha(0.6))
	for x := 120.0; x < rightEdge; x += 180 {
		swung(c, beam, vec{x, 92}, (x-400)/800, engine.Gold.Alpha(0.09))
		c.Glow(x, 92, 70, 54, engine.Gold.Alpha(0.8))
		c.Circle(x, 92, 13, 0xfff6d8)
	}
	ground(c, 0xd9994f, 0x7a3c1c)
	c.Glow(400, 468, 420, 76, engine.Color(0xfff0c2).Alpha(0.7))
	band(c, horizon-8, 10, 0x5e2410)
	vignette(c)
}
