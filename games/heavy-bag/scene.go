package heavybag

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// basementHook is the x of the hook that the basement's bag hangs from.
const basementHook = 520

const (
	hookHeight  = -20 // just above the stage
	gaugeRadius = 470
)

// basement is a brick cellar with a heavy bag and a gauge of its swing. Angles
// are in radians, and positive to the right.
type basement struct {
	angle  float64 // of the bag
	height float64 // to which the gauge is filled
	goal   float64 // where the bell is
	bag    engine.Color
}

// Draw paints the basement, the bag, the boxer and the ring that times a punch.
func (g *game) Draw(c *engine.Canvas) {
	if c.Viewer.Inspecting {
		g.inspect(c)
	}
	basement{
		angle: float64(g.bag.angle) / radian, height: float64(g.height) / radian, goal: float64(bellSwing) / radian,
		bag: g.spec().color,
	}.draw(c)
	art.Fighter{Look: art.Player(c), Boxer: &g.boxer.Boxer}.Draw(c)

	if wait := g.beat - g.Run.Now(); !g.punched && wait >= 0 {
		const closing = 110 // pixels a second
		short := closing * wait.Seconds()
		art.DrawClosingRing(c, basementHook, float64(onBag.Y), short, engine.Gold)
		c.Tag("ring", basementHook, float64(onBag.Y), int(short))
	}
	g.Banner.Draw(c)
	if g.Round == 1 && g.Banner.Left == 0 {
		hint := "{cross} as the ring closes"
		if g.swingBack.Warned {
			hint = "Dodge! Press {slip}"
		}
		c.Text(hint, 760, 120, engine.TextStyle{Size: 32, Color: engine.White, Outline: true, MaxWidth: 370})
	}
}

// draw paints everything behind the boxer.
func (b basement) draw(c *engine.Canvas) {
	c.Backdrop("basement", paintBasement)
	b.drawGauge(c)
	c.Ellipse(basementHook+330*math.Sin(b.angle), art.Floor, 62-30*math.Abs(b.angle), 11, engine.Ink.Alpha(0.45))

	c.Save()
	c.Translate(basementHook, hookHeight)
	c.Rotate(-b.angle)
	const chain engine.Shape = "M0 0V150L-36 196M0 150L36 196M0 150V190"
	c.StrokeShape(chain, engine.Ink, 9)
	c.StrokeShape(chain, 0xb9c2d0, 4)
	paint.Outlined(c, "M-48 204Q-48 186 0 186T48 204Q54 310 48 412Q48 434 0 434T-48 412Q-54 310-48 204Z", b.bag)
	c.FillShape("M-49 214Q0 228 49 214v14Q0 242-50 228ZM-50 388Q0 402 50 388l-1 14Q0 416-49 402Z", 0x2a1c26)
	c.FillShape("M-51 292Q0 304 51 286v34Q0 338-51 324Z", 0xe6dfd0)
	c.FillShape("M-48 204Q-48 190-24 187Q-34 310-20 414Q20 424 48 412Q48 434 0 434T-48 412Q-54 310-48 204Z",
		paint.Shade)
	c.FillShape("M28 242q10 60 4 136l8-2q6-70 0-136z", paint.Light)
	c.Restore()
}

func (b basement) drawGauge(c *engine.Canvas) {
	const down, marks = math.Pi / 2, 10
	arc := func(to float64, color engine.Color, width float64) {
		c.BeginPath()
		c.Arc(basementHook, hookHeight, gaugeRadius, down-to, down)
		c.Stroke(color, width)
	}
	arc(b.goal, engine.Ink, 30)
	arc(b.goal, 0x5a4a55, 20)
	arc(min(b.height, b.goal), engine.Color(0x6bff95).Mix(engine.Gold, b.height/b.goal), 20)
	hook := geom.V(basementHook, hookHeight)
	c.BeginPath()
	for i := 1.0; i < marks; i++ {
		along := geom.V(0, 1).Turned(-b.goal * i / marks)
		from, to := hook.Plus(along.Times(gaugeRadius-12)), hook.Plus(along.Times(gaugeRadius+12))
		paint.Segment(c, from.X, from.Y, to.X, to.Y)
	}
	c.Stroke(engine.Ink, 3)
	bell := hook.Plus(geom.V(0, gaugeRadius-40).Turned(-b.goal - 0.12))
	c.Line(bell.X, bell.Y-24, paint.Right, bell.Y-24, engine.Ink, 9)
	paint.Bell(c, bell.Minus(geom.V(0, 24)), 0.5, 0, engine.Gold)
}

func paintBasement(c *engine.Canvas) {
	const lamp engine.Color = 0xffc875
	paint.Sky(c, 0x2a1216, 0x6e2f24)
	paint.Bricks(c, paint.Horizon, engine.Color(0xe07a4a).Alpha(0.14))
	c.BeginPath()
	for row := range paint.Horizon / 18 {
		y := float64(row*18 + 9)
		paint.Segment(c, paint.Left, y, paint.Right, y)
		for x := float64(row%2*22 - 8); x < paint.Right; x += 44 {
			paint.Segment(c, x, y, x, y-18)
		}
	}
	c.Stroke(engine.Ink.Alpha(0.3), 2)
	c.Glow(430, 250, 460, 280, lamp.Alpha(0.3))

	// A pavement window, pipes, a boiler and a bare bulb.
	c.Gradient(60, 96, 140, 60, 0xbfe3ff, 0x5f8fc4)
	c.StrokeShape("M60 96h140v60H60zM95 96v60M130 96v60M165 96v60", 0x1d1216, 6)
	c.FillShape("M60 160h140L380 470H150z", engine.Color(0xbfe3ff).Alpha(0.07))
	c.StrokeShape("M-16 74H700q20 0 20 20v56q0 20 20 20H976M40 74V260", engine.Ink, 17)
	c.StrokeShape("M-16 74H700q20 0 20 20v56q0 20 20 20H976M40 74V260", 0x4f5d63, 10)
	paint.Ground(c, 0x51464a, 0x241c24)
	paint.Boards(c, 150, engine.Ink.Alpha(0.3))
	paint.Band(c, paint.Horizon-4, 8, 0x1d1216)
	paint.Outlined(c, "M-10 414V286q0-32 50-32t50 32V414z", 0x39464d)
	c.StrokeShape("M-10 300H90M-10 396H90", 0x232c33, 5)
	c.Glow(40, 356, 70, 56, engine.Color(0xff7a1a).Alpha(0.6))
	c.StrokeShape("M20 342v28M33 342v28M46 342v28M59 342v28", 0xffb347, 6)
	c.Line(290, paint.Top, 290, 104, engine.Ink, 3)
	c.Glow(290, 114, 90, 90, lamp.Alpha(0.6))
	c.Ellipse(290, 114, 10, 13, 0xfff6d8)
	c.Glow(470, 470, 420, 60, lamp.Alpha(0.35))
	paint.Vignette(c)
}
