package combocaller

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func scene(c *engine.Canvas, view sequence.View) {
	const gap = 150
	drawClassroom(c)
	c.Text("1-2-3!", 600, 136, engine.TextStyle{Size: 44, Color: engine.White.Alpha(0.8 * view.Intro)})
	x := 150 + int(270*view.Intro)
	you, coach := sequence.Place(view.You, x, 1), sequence.Place(view.Caller, x+gap, -1)
	coach.Look = art.Rival(c, art.Coach)
	you.Gap, coach.Gap = gap*engine.One, gap*engine.One
	art.DrawPair(c, you, coach)
	view.DrawKeys(c, 660, 462)
	view.DrawCards(c)
}

// drawClassroom paints the corner of a gym where the coach teaches. Its
// chalkboard is clear from x = 420 to 920 and y = 110 to 380.
func drawClassroom(c *engine.Canvas) { c.Backdrop("classroom", paintClassroom) }

func paintClassroom(c *engine.Canvas) {
	const wood, chalk engine.Color = 0xa8672f, 0xe9f5e4
	paint.Sky(c, 0xb9782f, 0xf0c674)
	paint.Bricks(c, 290, engine.Color(0x8a4a1c).Alpha(0.14))
	c.Glow(220, 250, 300, 240, engine.Color(0xfff3c4).Alpha(0.6))
	paint.Band(c, 318, 86, 0x8f2f2a)
	paint.Band(c, 310, 10, 0xfbe9c0)

	// Wall bars, and the club's pennants.
	const bars engine.Shape = "M-6 90V404M74 90V404M-6 116H74M-6 152H74M-6 188H74M-6 224H74M-6 260H74M-6 296H74" +
		"M-6 332H74M-6 368H74"
	c.StrokeShape(bars, 0x5a3118, 11)
	c.StrokeShape(bars, wood, 6)
	c.StrokeShape("M90 84Q240 124 390 84", 0x5a3118, 2)
	c.FillShape("M110 89l34 7l-24 34zM198 102l35 2l-20 36zM288 102l34-4l-12 38z", 0xb8323f)
	c.FillShape("M154 97l34 5l-22 35zM243 104l35-1l-16 37zM332 96l34-6l-10 38z", 0x1f5a48)

	paint.Ground(c, 0x35618f, 0x1b3358)
	paint.Boards(c, 150, engine.Ink.Alpha(0.3))
	c.StrokeShape("M-16 446H976M-16 512H976", engine.Ink.Alpha(0.3), 2)
	c.Glow(230, 474, 260, 50, engine.Color(0xcfe6ff).Alpha(0.4))
	paint.Band(c, paint.Horizon-4, 6, 0x3d1a1a)

	// The board, on its easel.
	const legs engine.Shape = "M476 390L456 470M864 390L884 470"
	c.Ellipse(670, 472, 250, 11, engine.Ink.Alpha(0.35))
	c.StrokeShape(legs, engine.Ink, 19)
	c.StrokeShape(legs, wood, 12)
	c.RoundRect(398, 92, 544, 312, 8, wood)
	c.Stroke(engine.Ink, 4)
	c.Rect(404, 95, 532, 4, paint.Light)
	c.Gradient(412, 106, 516, 284, 0x1c4a3c, 0x12332c)
	c.Glow(580, 190, 160, 70, chalk.Alpha(0.1))
	c.Glow(810, 310, 110, 60, chalk.Alpha(0.08))
	c.StrokeShape("M428 122v24m8-24v24m8-24v24m8-24v24m-30-4l36-16M872 120h40v32h-40zM880 144q4-18 22-16m-6-4l6 4l-5 5",
		chalk.Alpha(0.4), 2)
	c.RoundRect(390, 398, 560, 12, 4, wood)
	c.Stroke(engine.Ink, 4)
	c.FillShape("M440 391h26v6h-26zM476 391h14v6h-14z", chalk)
	paint.Vignette(c)
}
