package shadowboxer

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

func scene(c *engine.Canvas, view sequence.View) {
	drawAlley(c)
	c.FillShape("M296 522L600 404H750L366 524Z", engine.Ink.Alpha(0.7*(1-view.Intro))) // from your feet to the wall

	// The shadow looms larger as the combination grows.
	shadow := sequence.Place(view.Caller, 0, 1)
	look := &shadow.Look
	look.Skin, look.Hair, look.Gloves = engine.Ink, engine.Ink, engine.Ink
	look.Trunks, look.Trim = engine.Ink, engine.Ink
	size := 1.3 + 0.2*view.Progress
	c.Save()
	c.Clip(0, 0, engine.StageWidth, alleyKerb)
	stand(c, shadow, 670-70*view.Intro, 84+(art.Floor-art.TopY)*size, size)
	c.Restore()

	stand(c, sequence.Place(view.You, 0, 1), 330+60*view.Intro, 522, 0.56)
	view.DrawKeys(c, 690, 466)
	view.DrawCards(c)
}

// stand draws a fighter at a size, with their feet at a point.
func stand(c *engine.Canvas, fighter art.Fighter, x, y, size float64) {
	c.Save()
	c.Translate(x, y-art.Floor*size)
	c.Scale(size, size)
	fighter.Draw(c)
	c.Restore()
}

// drawAlley paints a brick wall at night, lit by a lamp on the ground at the
// left. The light is brightest round x = 690, and the wall ends at alleyKerb.
func drawAlley(c *engine.Canvas) { c.Backdrop("alley", paintAlley) }

// alleyKerb is the height at which the alley's wall meets the ground.
const alleyKerb = paint.Horizon

func paintAlley(c *engine.Canvas) {
	const lamp, iron engine.Color = 0xffc86b, 0x0d0f22
	paint.Sky(c, 0x181d48, 0x352b58)
	c.Glow(690, 270, 520, 400, 0xc9562b)
	c.Ellipse(690, 270, 270, 250, lamp.Alpha(0.3))
	c.Glow(690, 260, 340, 300, 0xffdf94)
	c.BeginPath()
	for row := range 16 {
		y := float64(row * 26)
		paint.Segment(c, paint.Left, y, paint.Right, y)
		for x := float64(row%2) * 36; x < paint.Right; x += 72 {
			paint.Segment(c, x, y, x, y+26)
		}
	}
	c.Stroke(engine.Color(0x3a1420).Alpha(0.22), 2)

	// A fire escape under a lit window, a drainpipe and the bins.
	c.Glow(60, 130, 130, 110, engine.Color(0x5f8fff).Alpha(0.3))
	c.Gradient(22, 84, 76, 96, 0x9fc0ff, 0x4a63b8)
	c.StrokeShape("M22 84h76v96H22zM60 84v96M22 126h76", iron, 6)
	c.StrokeShape("M-16 196H136M-16 156H136V196M8 156v40M40 156v40M72 156v40M104 156v40M136 196L90 240M14 196V330"+
		"M50 196V330M14 224h36M14 252h36M14 280h36M14 308h36", 0x454a80, 5)
	c.StrokeShape("M944-16V380q0 16-18 16M932 130h24M932 300h24", iron, 12)
	paint.Ground(c, 0x2a2238, 0x0e0e20)
	c.Glow(600, 430, 480, 80, lamp.Alpha(0.4))
	c.FillShape("M78 470L976 404H400Z", lamp.Alpha(0.1))
	paint.Band(c, paint.Horizon-2, 5, iron)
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
	paint.Vignette(c)
}
