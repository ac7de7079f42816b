package art

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// Referee is the third person in the ring, seen from the front and posed by hand.
type Referee struct {
	At     geom.Vec // on the floor. The higher up the stage, the smaller they are.
	Facing float64  // which way they look: 1 for right, -1 for left
	Stoop  float64  // from 0, upright, to 1, bent over a boxer who is down
	Step   float64  // from -1 to 1: which foot is off the floor, and how far
	// Hands are from the chest, with x the way they face. The first is on that side.
	Hands    [2]geom.Vec
	Pointing bool // with the first hand
	Face     Expression
}

const (
	refereeSkin     engine.Color = 0xc98a5a
	refereeShirt    engine.Color = 0xf4f2fa
	refereeTrousers engine.Color = 0x34365a

	// Legs hang from the hips, and the shirt stands on them.
	trouserLeg engine.Shape = "M-2-8H29L36 56L40 112H16L10 60L-2 22ZM16 116H40Q56 117 57 124H15Z"
	shirt      engine.Shape = "M-29-6C-36-36-40-60-40-82Q-38-100-13-107H17Q40-100 42-82C42-60 40-34 31-6Z"
	shirtNeck  engine.Shape = "M-10-122H15V-106L3-98L-10-106Z"
	shirtShade engine.Shape = "M-29-6C-36-36-40-60-40-82L-28-84Q-26-40-14-18L34-16L31-6Z"
	// Stripes, a belt and a bow tie.
	shirtMarks engine.Shape = "M-31-98l8-4L-16-12h-7zM-13-82h8L-3-12h-7zM9-82h8L14-12H7zM27-102l8 5L27-12h-7z" +
		"M-30-13H33L31-3H-29z"
	bowTie engine.Shape = "M3-92L-16-101V-78L3-87L22-78V-101Z"

	sleeve      engine.Shape = "M0-15Q24-16 56-11A11 11 0 0 1 56 11Q24 16 0 15A15 15 0 0 1 0-15Z"
	sleeveMarks engine.Shape = "M-6-9L60-7v5L-6-3zM-6 3L60 2v5L-6 9z"
	// A forearm with a bare hand, whose palm is where a glove's centre would be.
	bareArm  engine.Shape = "M0-10Q16-13 46-7L52-11L58-21Q65-22 64-15L62-10"
	bareBack engine.Shape = "Q56 12 46 7Q16 13 0 10A10 10 0 0 1 0-10Z"
	openHand              = bareArm + "L80-9Q86-6 81-3Q88 0 81 3Q85 7 78 8Q78 12 66 11" + bareBack
	pointer               = bareArm + "L90-10Q96-6 90-2H73Q77 11 66 11" + bareBack
	grip     engine.Shape = "M-13-8Q0-13 13-8Q17-4 13-2Q17 2 13 4Q16 9 10 10Q0 12-13 7Q-17 0-13-8Z"
)

// scale is 1 on the boxers' line.
func (r Referee) scale() float64 { return 1 - (Floor-r.At.Y)*0.004 }

func (r Referee) pose() Pose {
	return Pose{Hips: geom.V(-6*r.Stoop, -126), Lean: 0.26 * r.Stoop, Nod: 0.4 * r.Stoop, Face: r.Face}
}

// Reach returns what one of Hands must be, to touch a point of the stage.
func (r Referee) Reach(point geom.Vec) geom.Vec {
	from := point.Minus(r.At).Times(1 / r.scale())
	return geom.V(from.X*r.Facing, from.Y).Minus(r.pose().Chest())
}

// Draw paints the referee and their shadow.
func (r Referee) Draw(c *engine.Canvas) {
	look := Look{Skin: refereeSkin, Hair: 0xdfe3ee, Hairstyle: Parted, Beard: Walrus, Brow: 2}
	fig := NewFigure(c, look, r.pose())
	c.Save()
	c.Translate(r.At.X, r.At.Y)
	c.Scale(r.Facing*r.scale(), r.scale())
	c.Ellipse(0, 0, 72, 11, engine.Ink.Alpha(0.4))
	for _, side := range [...]float64{1, -1} {
		lift := 12 * max(side*r.Step, 0)
		fig.placeStretched(fig.pose.Hips, 0.16*side*r.Step, geom.V(side, 1-lift/126))
		fig.Outline(trouserLeg)
		fig.Fill(trouserLeg, refereeTrousers)
	}
	fig.place(fig.pose.Hips, fig.pose.Lean)
	fig.Outline(shirt + shirtNeck)
	fig.Fill(shirt, refereeShirt)
	fig.Fill(shirtNeck, refereeSkin)
	fig.Fill(shirtShade, paint.Shade)
	fig.Fill(shirtMarks, engine.Ink)
	fig.Fill(bowTie, BannerRed)
	fig.Head()
	fig.sleevedArm(r.Hands[1], -1, openHand)
	if r.Pointing {
		fig.sleevedArm(r.Hands[0], 1, pointer)
	} else {
		fig.sleevedArm(r.Hands[0], 1, openHand)
	}
	c.Restore()
}

// sleevedArm paints a referee's arm, on the side they face (1) or the other (-1).
func (f *Figure) sleevedArm(hand geom.Vec, side float64, forearm engine.Shape) {
	shoulder, palm := f.pose.onTorso(side*38, -shoulderHeight), f.pose.Chest().Plus(hand)
	// An elbow is turned out by a hand that hangs, and down by one that is raised.
	elbow := joint(shoulder, palm, upperArmLength, forearmLength, -side*engine.Clamp((hand.Y-40)/50, -1, 1))
	upper, lower := elbow.Minus(shoulder), palm.Minus(elbow)
	f.placeStretched(shoulder, upper.Angle(), geom.V(max(upper.Length()/upperArmLength, 0.6), 1))
	f.Outline(sleeve)
	f.Fill(sleeve, refereeShirt)
	f.Fill(sleeveMarks, engine.Ink)
	f.placeStretched(elbow, lower.Angle(), geom.V(max(lower.Length()/forearmLength, 0.6), side))
	f.Outline(forearm)
	f.Fill(forearm, refereeSkin)
}

// DrawGrip paints the referee's fingers round a boxer's wrist, after the boxer.
func DrawGrip(c *engine.Canvas, wrist geom.Vec) { c.Stamp(grip, wrist.X, wrist.Y, 0.9, refereeSkin) }

// GiveArm stands a fighter to hear a decision, by a share from 0 to 1, with the
// lead arm lifted by another. It returns where that wrist is on the stage.
func (f *Fighter) GiveArm(standing, lifted float64) geom.Vec {
	const straight, toWrist = upperArmLength + forearmLength - 2, 74
	p := attentive.Towards(declared, lifted)
	shoulder, along := geom.V(28, 0), geom.V(1, 0).Turned(geom.Mix(1.1, -0.76, lifted))
	p.Lead = Hand{At: shoulder.Plus(along.Times(straight)), Elbow: 1}
	f.held, f.heldBy = p, standing
	wrist := p.Chest().Plus(shoulder).Plus(along.Times(toWrist)).Times(f.Look.scale())
	return geom.V(f.X()+f.facing()*wrist.X, Floor+wrist.Y)
}

// A boxer who waits for a decision, and one who is given it, but for the lead arm.
var (
	attentive = Pose{
		Hips: geom.V(-4, -128), Lean: 0.04, Nod: 0.2, Rear: Hand{At: geom.V(-34, 108), Elbow: 1},
		Front: Foot{At: geom.V(26, 0)}, Back: Foot{At: geom.V(-36, 0)}, Face: Weary,
	}
	declared = Pose{
		Hips: geom.V(-2, -127), Lean: -0.04, Nod: -0.2, Rear: Hand{At: geom.V(-92, -44), Elbow: -1},
		Front: Foot{At: geom.V(26, 0)}, Back: Foot{At: geom.V(-36, 0)}, Face: Joyful,
	}
)
