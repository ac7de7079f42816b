package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	lipstick engine.Color = 0x50_c8284b
	bruise   engine.Color = 0x78_6a1f7a
)

// Figure paints one person in one pose, part by part, for a game in which they
// do something other than box. Each part leaves the canvas's origin on itself,
// so paint a figure between a Save and a Restore.
type Figure struct {
	pen
	look Look
	pose Pose
}

// NewFigure returns a figure with its origin on the floor under its centre.
func NewFigure(c *engine.Canvas, look Look, pose Pose) Figure {
	return Figure{pen: pen{c: c}, look: look, pose: pose}
}

// Outline strokes a shape on the part that was painted last.
func (f *Figure) Outline(shape engine.Shape) {
	f.c.StrokeShape(shape, paint.Edge(f.c), paint.OutlineWidth)
}

// edge is Outline for a part of the body, which its fill covers unless the
// person can be seen through.
func (f *Figure) edge(shape engine.Shape) {
	if l := &f.look; (l.Skin | l.Hair | l.Trunks | l.Trim | l.Gloves) > engine.White {
		f.Outline(shape)
	} else {
		f.c.Outline(shape, paint.Edge(f.c), paint.OutlineWidth)
	}
}

// Arm paints an arm whose shoulder is this far forward of the spine.
func (f *Figure) Arm(h Hand, forward float64) { f.arm(h, forward, false) }

// arm swells a glove that is landing.
func (f *Figure) arm(h Hand, forward float64, landing bool) {
	girth := 1 + f.look.Wider
	shoulder := f.pose.onTorso(forward*girth, -shoulderHeight)
	fist := f.pose.Chest().Plus(h.At)
	elbow := joint(shoulder, fist, upperArmLength, forearmLength, h.Elbow)
	upper, lower := elbow.Minus(shoulder), fist.Minus(elbow)

	f.placeStretched(shoulder, upper.Angle(), geom.V(max(upper.Length()/upperArmLength, 0.6), girth))
	if math.Abs(forward) < 20 && f.look.Top == 0 {
		f.edge(openArm) // the shoulder has turned on to a bare chest
	} else {
		f.edge(upperArm)
	}
	f.Fill(upperArm, f.look.Skin)
	f.Fill(upperArmShade, paint.Shade)

	f.placeStretched(elbow, lower.Angle(), geom.V(max(lower.Length()/forearmLength, 0.6), girth))
	f.edge(forearm)
	f.Fill(forearmSkin, f.look.Skin)

	if landing {
		f.placeStretched(fist, lower.Angle()+h.Wrist, geom.V(1.1, 1.2))
	} else {
		f.place(fist, lower.Angle()+h.Wrist)
	}
	f.edge(glove)
	f.Fill(gloveHide, f.look.Gloves)
	f.Fill(gloveCuff, f.look.Trim)
	f.Fill(gloveShade, paint.Shade)
	f.Fill(gloveShine, paint.Light)
}

// Legs paints both legs. A knee bends across the picture at 1, and towards the
// viewer at 0.
func (f *Figure) Legs(frontBend, backBend float64) {
	f.leg(f.pose.Front, 10, frontBend, farTrunksLeg)
	f.leg(f.pose.Back, -10, backBend, nearTrunksLeg)
}

// leg paints a leg whose hip is this far forward of the spine.
func (f *Figure) leg(ft Foot, forward, bend float64, trunks engine.Shape) {
	const upright, toeLength = math.Pi / 2, 26
	girth := 1 + f.look.Wider*0.7
	hip := f.pose.onTorso(forward*girth, 0)
	ankle := ft.At.Minus(geom.V(0, ankleHeight+toeLength*math.Sin(max(ft.Heel, 0))*0.85))
	knee := joint(hip, ankle, thighLength, shinLength, -bend)
	upper, lower := knee.Minus(hip), ankle.Minus(knee)

	f.placeStretched(knee, lower.Angle()-upright, geom.V(girth, max(lower.Length()/shinLength, 0.6)))
	f.edge(shin)
	f.Fill(shin, f.look.Skin)
	f.Fill(bootLeg, f.look.Trim)
	f.Fill(shinShade, paint.Shade)

	f.place(ankle, ft.Heel)
	f.edge(bootFoot)
	f.Fill(bootHide, f.look.Trim)

	f.placeStretched(hip, upper.Angle()-upright, geom.V(girth, max(upper.Length()/thighLength, 0.6)))
	f.edge(trunks)
	f.Fill(trunksLegCloth, f.look.Trunks)
	f.Fill(trunksLegTrim, f.look.Trim)
	f.Fill(trunksLegShade, paint.Shade)
}

// Torso paints the torso, and the seat of the trunks.
func (f *Figure) Torso() {
	torso := &torsos[f.look.Build]
	f.placeStretched(f.pose.Hips, f.pose.Lean, geom.V(1+f.look.Wider*0.9, 1))
	f.edge(torso.skin)
	f.Fill(torso.skin, f.look.Skin)
	if f.look.Top != 0 {
		f.Fill(torso.top, f.look.Top)
	}
	f.Fill(torso.shade, paint.Shade)

	f.edge(seat)
	f.Fill(seatCloth, f.look.Trunks)
	f.Fill(waistband, f.look.Trim)
	f.Fill(seatShade, paint.Shade)
}

// Head paints the head.
func (f *Figure) Head() { f.head("") }

func (f *Figure) head(bruises engine.Shape) {
	hair, face := &hairstyles[f.look.Hairstyle], &faces[f.pose.Face]
	skull, mouth, mouthColor := squareHead, f.look.Beard, f.look.Hair
	if f.look.Build == Feminine {
		skull = fineHead
		if mouth == "" {
			mouth, mouthColor = lips, lipstick
		}
	}
	f.place(f.pose.head(), f.pose.Nod)
	f.edge(skull)
	if hair.hair != "" {
		f.edge(hair.hair)
	}
	f.Fill(skull, f.look.Skin)
	f.Fill(headShade, paint.Shade)
	f.Fill(bruises, bruise)
	f.Fill(hair.hair, f.look.Hair)
	f.Fill(mouth, mouthColor)
	f.Fill(hair.shine, paint.Light)
	f.Fill(f.look.Extra, f.look.Trim)

	f.c.Outline(face.whites, engine.Ink, 3)
	f.Fill(face.whites, engine.White)
	f.Fill(face.marks, engine.Ink)
	f.c.StrokeShape(face.lines, engine.Ink, 3+f.look.Brow)
}

// DrawGlove paints a glove that nobody wears, about the origin.
func DrawGlove(c *engine.Canvas, hide, cuff engine.Color) {
	c.StrokeShape(glove, engine.Ink, paint.OutlineWidth)
	c.FillShape(gloveHide, hide)
	c.FillShape(gloveCuff, cuff)
	c.FillShape(gloveShade, paint.Shade)
}
