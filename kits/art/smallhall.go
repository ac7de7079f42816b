package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// The small hall's ring is the usual stage, shrunk and moved up and right.
const (
	hallScale engine.Percent = 70
	hallLeft  int            = 270
	hallTop   int            = 30
)

// InSmallHall returns where a point of the usual stage is in the small hall.
func InSmallHall(x, y int) engine.Point {
	return engine.Point{X: hallLeft + engine.Scale(x, hallScale), Y: hallTop + engine.Scale(y, hallScale)}
}

// DrawSmallHall paints a bout in a smoky hall, from behind the corner post,
// where Coach follows it.
func DrawSmallHall(c *engine.Canvas, left, right Fighter) {
	c.Backdrop("small hall", paintSmallHall)
	if !c.Viewer.HighContrast {
		drift := 40 * math.Sin(sceneryTime(c)*0.3)
		c.Ellipse(520+drift, 140, 260, 16, engine.White.Alpha(0.05))
		c.Ellipse(700-drift, 180, 220, 12, engine.White.Alpha(0.05))
	}
	c.Save()
	c.Translate(float64(hallLeft), float64(hallTop))
	c.Scale(float64(hallScale)/100, float64(hallScale)/100)
	DrawPair(c, left, right)
	c.Restore()

	cutOut(c, "M236 560V168h26V560z", 0x4b4a63)
	cutOut(c, "M226 196q23-14 46 0V400q-23 14-46 0z", 0x1f7dff)
	c.FillShape("M226 196l14-6V406l-14-6zM226 258h46v6h-46zM226 330h46v6h-46z", shade)
	drawCornerman(c, left, right)
}

// drawCornerman paints Coach from the waist up, feeling every punch.
func drawCornerman(c *engine.Canvas, his, other Fighter) {
	p := pose{lean: 0.1 + 0.015*math.Sin(c.Viewer.Time*2), rear: hand{at: vec{52, 56}, elbow: 1}, face: calm}
	switch {
	case his.Boxer.Phase >= combat.Stunned:
		p.face, p.nod = hurt, 0.2
	case other.Boxer.Phase >= combat.Stunned:
		p.face, p.nod, p.rear.at = joyful, -0.12, vec{62, 10}
	}
	look := Coach.Look()
	look.Gloves, look.Trim = look.Skin, engine.White // bare, taped fists
	c.Save()
	c.Translate(84, 548)
	c.Scale(2.1, 2.1)
	fig := freeFigure(c, look, p)
	fig.torso()
	const towel engine.Shape = "M-22-114Q0-96 24-112L36-100L34-52L18-50L16-92Q-14-90-32-104Z"
	fig.outline(towel)
	fig.fill(towel, 0xf4f0e6)
	fig.fill("M18-62l16-2v4l-16 2z", 0x1f7dff)
	fig.head("")
	fig.arm(p.rear, -24, false)
	c.Restore()
}

func paintSmallHall(c *engine.Canvas) {
	const smoke engine.Color = 0xe6dca0
	sky(c, 0x12160f, 0x3a4028)
	c.StrokeShape("M40 300V130a50 50 0 0 1 100 0V300M400 300V130a50 50 0 0 1 100 0V300M720 300V130a50 50 0 0 1 100 0V300", 0x2c3320, 12)
	c.Glow(610, 200, 440, 220, smoke.Alpha(0.35))
	crowdRow(c, 232, 15, 0x55573a, 0x42452e)
	crowdRow(c, 264, 20, 0x35381f, 0x262a18)
	for _, x := range [...]float64{440, 780} {
		stamp(c, beam, vec{x, 70}, vec{2, 0.62}, smoke.Alpha(0.1))
		c.Glow(x, 72, 70, 36, smoke.Alpha(0.7))
		stamp(c, "M-2-70h4v50L30 0H-30L-2-20z", vec{x, 70}, vec{1, 1}, 0x0d100b)
	}
	c.FillShape("M330 314H976V392H250z", 0xb9ad82)
	c.Glow(610, 358, 340, 36, engine.White.Alpha(0.5))
	const farRopes engine.Shape = "M250 226L340 208Q660 218 976 208M250 294L340 244Q660 254 976 244M250 362L340 280Q660 290 976 280"
	c.StrokeShape(farRopes, engine.Ink, 7)
	c.StrokeShape(farRopes, 0xb04a3a, 3.5)
	cutOut(c, "M333 194h14V316h-14z", 0xd8d0b4)
	c.Gradient(leftEdge, 386, fullWidth, bottomEdge-386, 0x4a1a1c, 0x170b10)
	band(c, 382, 7, engine.Ink)
	vignette(c)
}
