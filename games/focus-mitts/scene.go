package focusmitts

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// The coach from in front. His head is drawn about its centre, and his body
// about the base of his neck.
const (
	coachBody  engine.Shape = "M-34-14Q-100-4-112 40L-92 110Q-116 190-98 250H98Q116 190 92 110L112 40Q100-4 34-14Z"
	coachLegs  engine.Shape = "M-98 240L-122 330H-22L0 290L22 330H122L98 240Z"
	coachSide  engine.Shape = "M60-8Q104 4 112 40L92 110Q116 190 98 250H-98L-102 226Q70 230 66 110Z"
	coachTowel engine.Shape = "M-30-22Q-66-14-68 10L-62 96L-34 92L-36 20ZM30-22Q66-14 68 10L60 76L34 74L36 20Z"

	coachSkull engine.Shape = "M-48-16C-50-76 50-76 48-16Q62-18 59 0Q57 14 49 14Q50 62 0 64Q-50 62-49 14Q-57 14-59 0" +
		"Q-62-18-48-16Z"
	coachCheek engine.Shape = "M26-54Q50-44 48-16L49 14Q50 62 0 64Q-22 63-34 54Q40 56 36-8Z" +
		"M-12 16Q0 26 12 14Q6 0 5-10Q4 18-12 16Z"
	coachHair engine.Shape = "M-41-42Q-62-36-52-10L-42-8ZM41-42Q62-36 52-10L42-8Z" +
		"M0 21Q-32 12-37 44Q-14 44 0 34Q14 44 37 44Q32 12 0 21Z"
	coachEyes   engine.Shape = "M-34-8Q-22-18-9-7Q-21 3-34-8ZM34-8Q22-18 9-7Q21 3 34-8Z"
	coachPupils engine.Shape = "M-25-8a5 5 0 1 0 10 0a5 5 0 1 0-10 0M15-8a5 5 0 1 0 10 0a5 5 0 1 0-10 0"
	coachKeen   engine.Shape = "M-39-28L-7-22V-13L-40-18ZM39-28L7-22V-13L40-18Z"
	coachCross  engine.Shape = "M-39-36L-5-16L-8-8L-41-26ZM39-36L5-16L8-8L41-26Z"
	coachGlad   engine.Shape = "M-40-24Q-24-44-7-32V-23Q-24-32-40-17ZM40-24Q24-44 7-32V-23Q24-32 40-17Z"
	coachShout  engine.Shape = "M-17 36H17Q16 58 0 58Q-16 58-17 36Z"

	mittPad   engine.Shape = "M0-70C42-70 60-40 58 0C56 40 36 66 0 66C-36 66-56 40-58 0C-60-40-42-70 0-70Z"
	mittFace  engine.Shape = "M0-57C32-57 47-32 46 0C44 32 28 53 0 53C-28 53-44 32-46 0C-47-32-32-57 0-57Z"
	mittShade engine.Shape = "M30-46Q48-28 46 0C44 32 28 53 0 53Q-22 53-34 34Q40 50 30-46Z"

	mittLeather engine.Color = 0x2c2233
)

// mittHolds is how the coach turns a mitt for each punch: square on for the
// straight ones, edge on for the hook and face down for the uppercut.
var mittHolds = [...]struct {
	tilt   float64
	squash geom.Vec
	name   string
}{
	{-0.1, geom.V(1, 1), "JAB"}, {0.1, geom.V(1, 1), "CROSS"},
	{-0.35, geom.V(0.78, 1.02), "HOOK"}, {-0.12, geom.V(1.1, 0.74), "UPPERCUT"},
}

func (s *session) scene(c *engine.Canvas) { drawMittWork(c, s.View(), s.footwork(), s.calls) }

// drawMittWork paints the coach, a distance from the middle of the ring,
// holding up each prop as a mitt. A prop's Lane is its punch, and picks its
// sign and colour from calls. Even lanes are on the hand to the player's left.
func drawMittWork(c *engine.Canvas, view art.Targets, offset int, calls []engine.CueSpec) {
	art.Gym.DrawBack(c)
	art.Gym.DrawRing(c)
	var held [2]*art.Prop
	var first *art.Prop
	recoil := 0.0
	for i := range view.Props {
		mitt := &view.Props[i]
		held[mitt.Lane%2], recoil = mitt, max(recoil, mitt.Recoil())
		if first == nil && !mitt.Gone {
			first = mitt
		}
	}
	neck := geom.V(paint.Centre+float64(offset), 238+4*math.Sin(c.Viewer.Time*7)-7*recoil)
	drawCoachFront(c, neck, view, first)
	for hand, mitt := range held {
		cuff := 0.0
		if view.HurtLane%2 == hand {
			cuff = view.Lunge()
		}
		drawMittArm(c, neck, float64(2*hand-1), mitt, cuff, calls, mitt == first)
	}
}

func drawCoachFront(c *engine.Canvas, neck geom.Vec, view art.Targets, calling *art.Prop) {
	look := art.Coach.Look()
	c.Save()
	c.Translate(neck.X, neck.Y)
	paint.Inked(c, coachLegs, look.Trunks)
	paint.Inked(c, coachBody, look.Top)
	c.FillShape(coachSide, paint.Shade)
	c.Text("COACH", 0, 140, engine.TextStyle{Size: 34, Color: look.Trim, MaxWidth: 130})
	c.Ellipse(0, -4, 34, 30, look.Skin.Mix(engine.Ink, 0.2))
	c.StrokeShape(coachTowel, engine.Ink, 6)
	c.FillShape(coachTowel, 0xf4f0e6)
	c.StrokeShape("M-26 18L0 78L26 18", engine.Gold, 3)
	c.Stamp("M-8-6H14V1H5A8 8 0 1 1-8-6Z", 0, 86, 1, 0xdfe8f2)

	brows, shouting := coachKeen, calling != nil && calling.Age < 300
	switch {
	case view.Lunge() > 0:
		brows, shouting = coachCross, true
	case view.SinceCleared < 2*engine.Second:
		brows, shouting = coachGlad, true
	}
	c.Translate(0, -56)
	c.Rotate((neck.X - paint.Centre) / 900)
	paint.Inked(c, coachSkull, look.Skin)
	c.FillShape(coachCheek, paint.Shade)
	c.FillShape("M-26-50Q-10-60 8-56Q-10-52-22-43Z", paint.Light)
	c.StrokeShape(coachEyes, engine.Ink, 4)
	c.FillShape(coachEyes, engine.White)
	c.FillShape(coachPupils, engine.Ink)
	if shouting {
		c.FillShape(coachShout, 0x4a0f22)
	}
	c.StrokeShape(coachHair+"M-11 15Q0 24 11 15", engine.Ink, 3.5)
	c.StrokeShape(brows, engine.Ink, 4)
	c.FillShape(coachHair, look.Hair)
	c.FillShape(brows, look.Hair)
	c.Restore()
}

// drawMittArm paints an arm and its mitt, which may be nil for one at rest. A
// cuff, from 0 to 1, swings it at the player.
func drawMittArm(
	c *engine.Canvas, neck geom.Vec, side float64, mitt *art.Prop, cuff float64, calls []engine.CueSpec, first bool,
) {
	const raiseTime, lowerTime, restSize = 0.09, 0.2, 0.72
	look, shoulder := art.Coach.Look(), neck.Plus(geom.V(side*92, 34))
	at, size, tilt := neck.Plus(geom.V(side*118, 168)), geom.V(restSize, restSize), -side*0.3
	if mitt != nil {
		up, hold := geom.EaseOut(mitt.Age.Seconds()/raiseTime), mittHolds[mitt.Lane]
		if mitt.Gone {
			up = 1 - geom.Smooth((mitt.SinceGone.Seconds()-0.12)/lowerTime)
		}
		at = at.Towards(geom.At(mitt.At).Plus(geom.V(side*10, -22).Times(mitt.Recoil())), up)
		size = size.Towards(hold.squash.Times(1-0.22*mitt.Recoil()), up)
		tilt = geom.Mix(tilt, hold.tilt+side*0.4*mitt.Recoil(), up)
	}
	at, size = at.Towards(geom.V(paint.Centre+side*90, 330), cuff), size.Towards(geom.V(2.3, 2.3), cuff)

	elbow := shoulder.Towards(at, 0.5).Plus(geom.V(side*34, 0))
	elbow.Y = max(elbow.Y, shoulder.Y+70)
	c.BeginPath()
	c.MoveTo(shoulder.X, shoulder.Y)
	c.LineTo(elbow.X, elbow.Y)
	c.LineTo(at.X, at.Y)
	c.Stroke(paint.Edge(c), 53)
	c.Stroke(look.Skin, 44)
	paint.Limb(c, shoulder, shoulder.Towards(elbow, 0.35), 54, look.Top)

	face, live := engine.Color(0x8a3a34), mitt != nil && !mitt.Gone
	if live && first {
		face = calls[mitt.Lane].Color
	} else if live {
		face = calls[mitt.Lane].Color.Mix(mittLeather, 0.65)
	}
	c.Save()
	c.Translate(at.X, at.Y)
	c.Rotate(tilt)
	c.Scale(size.X, size.Y)
	paint.Inked(c, mittPad, mittLeather)
	c.FillShape(mittFace, face)
	c.FillShape(mittShade, paint.Shade)
	if live {
		c.Stamp(calls[mitt.Lane].Sign, 0, 0, 1.45, engine.White)
	} else {
		c.Ring(0, 0, 20, paint.Light, 6)
	}
	c.Restore()
	if live {
		drawMittCall(c, mitt, first)
	}
}

func drawMittCall(c *engine.Canvas, mitt *art.Prop, first bool) {
	at, ring := geom.At(mitt.At), float64(mitt.Radius)+16
	name := engine.TextStyle{Size: 22, Color: 0xb9b4c9, Outline: true, MaxWidth: 200}
	if first {
		art.DrawCountdown(c, at, ring, mitt.LifeLeft(), engine.White)
		name.Size, name.Color = 30, engine.White
	}
	c.Text(mittHolds[mitt.Lane].name, at.X, at.Y-ring-18, name)
	art.DrawLaneKey(c, mitt.Key, at.Plus(geom.V(0, ring)))
}
