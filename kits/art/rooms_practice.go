package art

import "github.com/boxingarcade/boxingarcade/engine"

// DrawClassroom paints the corner of a gym where the coach teaches. Its
// chalkboard is clear from x = 420 to 920 and y = 110 to 380.
func DrawClassroom(c *engine.Canvas) { c.Backdrop("classroom", paintClassroom) }

func paintClassroom(c *engine.Canvas) {
	const wood, chalk engine.Color = 0xa8672f, 0xe9f5e4
	sky(c, 0xb9782f, 0xf0c674)
	bricks(c, 290, engine.Color(0x8a4a1c).Alpha(0.14))
	c.Glow(220, 250, 300, 240, engine.Color(0xfff3c4).Alpha(0.6))
	band(c, 318, 86, 0x8f2f2a)
	band(c, 310, 10, 0xfbe9c0)

	// Wall bars, and the club's pennants.
	const bars engine.Shape = "M-6 90V404M74 90V404M-6 116H74M-6 152H74M-6 188H74M-6 224H74M-6 260H74M-6 296H74M-6 332H74M-6 368H74"
	c.StrokeShape(bars, 0x5a3118, 11)
	c.StrokeShape(bars, wood, 6)
	c.StrokeShape("M90 84Q240 124 390 84", 0x5a3118, 2)
	c.FillShape("M110 89l34 7l-24 34zM198 102l35 2l-20 36zM288 102l34-4l-12 38z", 0xb8323f)
	c.FillShape("M154 97l34 5l-22 35zM243 104l35-1l-16 37zM332 96l34-6l-10 38z", 0x1f5a48)

	ground(c, 0x35618f, 0x1b3358)
	boards(c, 150, engine.Ink.Alpha(0.3))
	c.StrokeShape("M-16 446H976M-16 512H976", engine.Ink.Alpha(0.3), 2)
	c.Glow(230, 474, 260, 50, engine.Color(0xcfe6ff).Alpha(0.4))
	band(c, horizon-4, 6, 0x3d1a1a)

	// The board, on its easel.
	const legs engine.Shape = "M476 390L456 470M864 390L884 470"
	c.Ellipse(670, 472, 250, 11, engine.Ink.Alpha(0.35))
	c.StrokeShape(legs, engine.Ink, 19)
	c.StrokeShape(legs, wood, 12)
	c.RoundRect(398, 92, 544, 312, 8, wood)
	c.Stroke(engine.Ink, 4)
	c.Rect(404, 95, 532, 4, light)
	c.Gradient(412, 106, 516, 284, 0x1c4a3c, 0x12332c)
	c.Glow(580, 190, 160, 70, chalk.Alpha(0.1))
	c.Glow(810, 310, 110, 60, chalk.Alpha(0.08))
	c.StrokeShape("M428 122v24m8-24v24m8-24v24m8-24v24m-30-4l36-16M872 120h40v32h-40zM880 144q4-18 22-16m-6-4l6 4l-5 5", chalk.Alpha(0.4), 2)
	c.RoundRect(390, 398, 560, 12, 4, wood)
	c.Stroke(engine.Ink, 4)
	c.FillShape("M440 391h26v6h-26zM476 391h14v6h-14z", chalk)
	vignette(c)
}

// DrawAlley paints a brick wall at night, lit by a lamp on the ground at the
// left. The light is brightest round x = 690, and the wall ends at [AlleyKerb].
func DrawAlley(c *engine.Canvas) { c.Backdrop("alley", paintAlley) }

// AlleyKerb is the height at which the alley's wall meets the ground.
const AlleyKerb = horizon

func paintAlley(c *engine.Canvas) {
	const lamp, iron engine.Color = 0xffc86b, 0x0d0f22
	sky(c, 0x181d48, 0x352b58)
	c.Glow(690, 270, 520, 400, 0xc9562b)
	c.Ellipse(690, 270, 270, 250, lamp.Alpha(0.3))
	c.Glow(690, 260, 340, 300, 0xffdf94)
	c.BeginPath()
	for row := range 16 {
		y := float64(row * 26)
		segment(c, leftEdge, y, rightEdge, y)
		for x := float64(row%2) * 36; x < rightEdge; x += 72 {
			segment(c, x, y, x, y+26)
		}
	}
	c.Stroke(engine.Color(0x3a1420).Alpha(0.22), 2)

	// A fire escape under a lit window, a drainpipe and the bins.
	c.Glow(60, 130, 130, 110, engine.Color(0x5f8fff).Alpha(0.3))
	c.Gradient(22, 84, 76, 96, 0x9fc0ff, 0x4a63b8)
	c.StrokeShape("M22 84h76v96H22zM60 84v96M22 126h76", iron, 6)
	c.StrokeShape("M-16 196H136M-16 156H136V196M8 156v40M40 156v40M72 156v40M104 156v40M136 196L90 240M14 196V330M50 196V330"+
		"M14 224h36M14 252h36M14 280h36M14 308h36", 0x454a80, 5)
	c.StrokeShape("M944-16V380q0 16-18 16M932 130h24M932 300h24", iron, 12)
	ground(c, 0x2a2238, 0x0e0e20)
	c.Glow(600, 430, 480, 80, lamp.Alpha(0.4))
	c.FillShape("M78 470L976 404H400Z", lamp.Alpha(0.1))
	band(c, horizon-2, 5, iron)
	c.FillShape("M110 412l-6-78h68l-6 78zM98 334q40-22 80 0zM178 414q-10-44 20-46l-4-12l18 4l-6 9q32 10 20 45z", iron)
	c.StrokeShape("M170 340l-5 66M150 344l-2 58M222 386q6 12 2 24", lamp.Alpha(0.3), 2)

	// The lamp.
	c.FillShape("M70 440L460 110V404L76 478Z", lamp.Alpha(0.06))
	c.Glow(78, 458, 110, 90, lamp.Alpha(0.7))
	const housing engine.Shape = "M28 452L64 432L78 480L36 480Z"
	c.StrokeShape("M50 478L30 516M50 478L72 516M30 516q-20 8-46 2", engine.Ink, 7)
	c.StrokeShape(housing, engine.Ink, 7)
	c.FillShape(housing, 0xd9a02b)
	c.StrokeShape("M68 434L81 477", 0xfffbe6, 9)
	vignette(c)
}

// The mirror, and the x of its middle.
const (
	mirrorGlass engine.Shape = "M668 486V190a128 106 0 0 1 256 0V486Z"

	MirrorX = 796
)

// DrawStudio paints a lilac dance studio.
func DrawStudio(c *engine.Canvas) { c.Backdrop("studio", paintStudio) }

func paintStudio(c *engine.Canvas) {
	const trim, oak engine.Color = 0xfdfbf7, 0xc79a62
	sky(c, 0x6a5aa8, 0xc9a9d0)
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
	ground(c, 0xe8cfa6, 0xc9a271)
	boards(c, 40, engine.Color(0x7d4c2e).Alpha(0.16))
	c.FillShape("M60 416h130l70 90H90zM250 416h130l110 90H320zM440 416h130l150 90H550z", engine.White.Alpha(0.25))
	band(c, horizon-14, 16, trim)
	vignette(c)
}

// DrawMirror paints a tall, gilded mirror. Draw a reflection at [MirrorX], and
// then [DrawMirrorGlare].
func DrawMirror(c *engine.Canvas) {
	c.Ellipse(MirrorX, 494, 160, 13, engine.Ink.Alpha(0.3))
	c.StrokeShape(mirrorGlass, engine.Ink, 30)
	c.StrokeShape(mirrorGlass, 0xd9a93c, 22)
	c.StrokeShape(mirrorGlass, 0xffeaa8, 7)
	c.FillShape(mirrorGlass, 0x3d6f94)
	if !c.Viewer.HighContrast {
		c.Gradient(668, 190, 256, 230, engine.Color(0xa9dcf2).Alpha(0), 0xa9dcf2)
	}
	c.Rect(668, 420, 256, 66, engine.Color(0x2c5578).Alpha(0.5))
	c.Stamp(star, MirrorX, 84, 0.36, 0xffeaa8)
}

// DrawMirrorGlare paints the light on the mirror's glass.
func DrawMirrorGlare(c *engine.Canvas) {
	if !c.Viewer.HighContrast {
		c.FillShape("M668 300L868 104l26 20L668 346ZM668 366L906 136l6 10L668 384ZM770 486L924 336v34L806 486Z", engine.White.Alpha(0.2))
	}
}
