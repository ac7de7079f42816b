package cornercoach

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// The small hall's ring is the usual stage, shrunk and moved up and right.
const (
	hallScale engine.Percent = 70
	hallLeft  int            = 270
	hallTop   int            = 30
)

// Draw paints the hall, then the cards. All four are bright in a break, the
// chosen one in a round, and afterwards the best one too.
func (g *game) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		g.inspect(c)
	}
	you := art.Fighter{Look: art.Player(c), Boxer: &g.bout.Boxers[combat.Player], Gap: g.bout.Gap()}
	rival := art.Rival(c, rivals[g.rival].person)
	them := art.Fighter{Look: rival, Boxer: &g.bout.Boxers[combat.Opponent], Gap: g.bout.Gap()}
	you.Cheering = g.part == judging && g.down(combat.Opponent) && !g.down(combat.Player)
	drawSmallHall(c, you, them)

	for i, card := range cards {
		best := g.part == judging && card.plan == g.plans[combat.Opponent].counter()
		faded := !best && g.part != choosing && card.plan != g.plans[combat.Player]
		planCard{place: i, key: card.key, guard: card.guard, aim: card.aim, best: best, faded: faded}.draw(c)
	}
	switch g.part {
	case choosing:
		hint := "Where do most punches go?"
		if guard := them.Boxer.Guard; guard != combat.NoHeight {
			hint = [...]string{combat.High: "The gloves cover the HEAD", combat.Low: "The gloves cover the BODY"}[guard]
		}
		c.Text(hint, 610, 112, engine.TextStyle{Size: 34, Color: engine.Gold, Outline: true, MaxWidth: 660})
	case judging:
		g.Banner.Draw(c)
		c.Text(g.verdict, 576, 523, engine.TextStyle{Size: 28, Color: engine.Gold, Outline: true, MaxWidth: 590})
	}
}

// inSmallHall returns where a point of the usual stage is in the small hall.
func inSmallHall(x, y int) engine.Point {
	return engine.Point{X: hallLeft + engine.Scale(x, hallScale), Y: hallTop + engine.Scale(y, hallScale)}
}

// drawSmallHall paints a bout in a smoky hall, from behind the corner post,
// where Coach follows it.
func drawSmallHall(c *engine.Canvas, left, right art.Fighter) {
	c.Backdrop("small hall", paintSmallHall)
	if !c.Viewer.HighContrast {
		drift := 40 * math.Sin(paint.Time(c)*0.3)
		c.Ellipse(520+drift, 140, 260, 16, engine.White.Alpha(0.05))
		c.Ellipse(700-drift, 180, 220, 12, engine.White.Alpha(0.05))
	}
	c.Save()
	c.Translate(float64(hallLeft), float64(hallTop))
	c.Scale(float64(hallScale)/100, float64(hallScale)/100)
	art.DrawPair(c, left, right)
	c.Restore()

	paint.Outlined(c, "M236 560V168h26V560z", 0x4b4a63)
	paint.Outlined(c, "M226 196q23-14 46 0V400q-23 14-46 0z", 0x1f7dff)
	c.FillShape("M226 196l14-6V406l-14-6zM226 258h46v6h-46zM226 330h46v6h-46z", paint.Shade)
	drawCornerman(c, left, right)
}

// drawCornerman paints Coach from the waist up, feeling every punch.
func drawCornerman(c *engine.Canvas, his, other art.Fighter) {
	p := art.Pose{
		Lean: 0.1 + 0.015*math.Sin(c.Viewer.Time*2), Rear: art.Hand{At: geom.V(52, 56), Elbow: 1}, Face: art.Calm,
	}
	switch {
	case his.Boxer.Phase >= combat.Stunned:
		p.Face, p.Nod = art.Hurt, 0.2
	case other.Boxer.Phase >= combat.Stunned:
		p.Face, p.Nod, p.Rear.At = art.Joyful, -0.12, geom.V(62, 10)
	}
	look := art.Coach.Look()
	look.Gloves, look.Trim = look.Skin, engine.White // bare, taped fists
	c.Save()
	c.Translate(84, 548)
	c.Scale(2.1, 2.1)
	fig := art.NewFigure(c, look, p)
	fig.Torso()
	const towel engine.Shape = "M-22-114Q0-96 24-112L36-100L34-52L18-50L16-92Q-14-90-32-104Z"
	fig.Outline(towel)
	fig.Fill(towel, 0xf4f0e6)
	fig.Fill("M18-62l16-2v4l-16 2z", 0x1f7dff)
	fig.Head()
	fig.Arm(p.Rear, -24)
	c.Restore()
}

func paintSmallHall(c *engine.Canvas) {
	const smoke engine.Color = 0xe6dca0
	paint.Sky(c, 0x12160f, 0x3a4028)
	c.StrokeShape("M40 300V130a50 50 0 0 1 100 0V300M400 300V130a50 50 0 0 1 100 0V300"+
		"M720 300V130a50 50 0 0 1 100 0V300", 0x2c3320, 12)
	c.Glow(610, 200, 440, 220, smoke.Alpha(0.35))
	paint.CrowdRow(c, 232, 15, 0x55573a, 0x42452e)
	paint.CrowdRow(c, 264, 20, 0x35381f, 0x262a18)
	for _, x := range [...]float64{440, 780} {
		paint.Scaled(c, paint.Beam, geom.V(x, 70), geom.V(2, 0.62), smoke.Alpha(0.1))
		c.Glow(x, 72, 70, 36, smoke.Alpha(0.7))
		paint.Scaled(c, "M-2-70h4v50L30 0H-30L-2-20z", geom.V(x, 70), geom.V(1, 1), 0x0d100b)
	}
	c.FillShape("M330 314H976V392H250z", 0xb9ad82)
	c.Glow(610, 358, 340, 36, engine.White.Alpha(0.5))
	const farRopes engine.Shape = "M250 226L340 208Q660 218 976 208M250 294L340 244Q660 254 976 244" +
		"M250 362L340 280Q660 290 976 280"
	c.StrokeShape(farRopes, engine.Ink, 7)
	c.StrokeShape(farRopes, 0xb04a3a, 3.5)
	paint.Outlined(c, "M333 194h14V316h-14z", 0xd8d0b4)
	c.Gradient(paint.Left, 386, paint.Width, paint.Bottom-386, 0x4a1a1c, 0x170b10)
	paint.Band(c, 382, 7, engine.Ink)
	paint.Vignette(c)
}
