package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	outlineWidth = 7 // half of it is filled over

	// Shade and light are see-through, so one of each suits every colour.
	shade    engine.Color = 0xae_4a0f3c
	light    engine.Color = 0xa8_fff4dc
	lipstick engine.Color = 0x50_c8284b
	bruise   engine.Color = 0x78_6a1f7a
)

// figure paints the parts of one person in one pose.
type figure struct {
	pen
	look Look
	pose pose
	edge engine.Color
}

func (f *figure) outline(shape engine.Shape) { f.c.StrokeShape(shape, f.edge, outlineWidth) }

// arm paints an arm whose shoulder is this far forward of the spine. A glove
// that is landing swells.
func (f *figure) arm(h hand, forward float64, landing bool) {
	girth := 1 + f.look.Wider
	shoulder := f.pose.onTorso(forward*girth, -shoulderHeight)
	fist := f.pose.chest().plus(h.at)
	elbow := joint(shoulder, fist, upperArmLength, forearmLength, h.elbow)
	upper, lower := elbow.minus(shoulder), fist.minus(elbow)

	f.placeStretched(shoulder, upper.angle(), vec{max(upper.length()/upperArmLength, 0.6), girth})
	if math.Abs(forward) < 20 && f.look.Top == 0 {
		f.outline(openArm) // the shoulder has turned on to a bare chest
	} else {
		f.outline(upperArm)
	}
	f.fill(upperArm, f.look.Skin)
	f.fill(upperArmShade, shade)

	f.placeStretched(elbow, lower.angle(), vec{max(lower.length()/forearmLength, 0.6), girth})
	f.outline(forearm)
	f.fill(forearmSkin, f.look.Skin)

	if landing {
		f.placeStretched(fist, lower.angle()+h.wrist, vec{1.1, 1.2})
	} else {
		f.place(fist, lower.angle()+h.wrist)
	}
	f.outline(glove)
	f.fill(gloveHide, f.look.Gloves)
	f.fill(gloveCuff, f.look.Trim)
	f.fill(gloveShade, shade)
	f.fill(gloveShine, light)
}

// leg paints a leg whose hip is this far forward of the spine.
func (f *figure) leg(ft foot, forward, bend float64, trunks engine.Shape) {
	const upright, toeLength = math.Pi / 2, 26
	girth := 1 + f.look.Wider*0.7
	hip := f.pose.onTorso(forward*girth, 0)
	ankle := ft.at.minus(vec{0, ankleHeight + toeLength*math.Sin(max(ft.heel, 0))*0.85})
	knee := joint(hip, ankle, thighLength, shinLength, -bend)
	upper, lower := knee.minus(hip), ankle.minus(knee)

	f.placeStretched(knee, lower.angle()-upright, vec{girth, max(lower.length()/shinLength, 0.6)})
	f.outline(shin)
	f.fill(shin, f.look.Skin)
	f.fill(bootLeg, f.look.Trim)
	f.fill(shinShade, shade)

	f.place(ankle, ft.heel)
	f.outline(bootFoot)
	f.fill(bootHide, f.look.Trim)

	f.placeStretched(hip, upper.angle()-upright, vec{girth, max(upper.length()/thighLength, 0.6)})
	f.outline(trunks)
	f.fill(trunksLegCloth, f.look.Trunks)
	f.fill(trunksLegTrim, f.look.Trim)
	f.fill(trunksLegShade, shade)
}

func (f *figure) torso() {
	torso := &torsos[f.look.Build]
	f.placeStretched(f.pose.hips, f.pose.lean, vec{1 + f.look.Wider*0.9, 1})
	f.outline(torso.skin)
	f.fill(torso.skin, f.look.Skin)
	if f.look.Top != 0 {
		f.fill(torso.top, f.look.Top)
	}
	f.fill(torso.shade, shade)

	f.outline(seat)
	f.fill(seatCloth, f.look.Trunks)
	f.fill(waistband, f.look.Trim)
	f.fill(seatShade, shade)
}

func (f *figure) head(bruises engine.Shape) {
	hair, face := &hairstyles[f.look.Hairstyle], &faces[f.pose.face]
	skull, mouth, mouthColor := squareHead, f.look.Beard, f.look.Hair
	if f.look.Build == Feminine {
		skull = fineHead
		if mouth == "" {
			mouth, mouthColor = lips, lipstick
		}
	}
	f.place(f.pose.head(), f.pose.nod)
	f.outline(skull)
	if hair.hair != "" {
		f.outline(hair.hair)
	}
	f.fill(skull, f.look.Skin)
	f.fill(headShade, shade)
	f.fill(bruises, bruise)
	f.fill(hair.hair, f.look.Hair)
	f.fill(mouth, mouthColor)
	f.fill(hair.shine, light)
	f.fill(f.look.Extra, f.look.Trim)

	f.c.StrokeShape(face.whites, engine.Ink, 3)
	f.fill(face.whites, engine.White)
	f.fill(face.marks, engine.Ink)
	f.c.StrokeShape(face.lines, engine.Ink, 3+f.look.Brow)
}
