package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// Signs are the marks round a fighter that say what is going on.

const (
	surgeColor engine.Color = 0x7df9ff
	guardColor engine.Color = 0x20_c9ecff
	sweatColor engine.Color = 0xd8f6ff

	startupRing engine.Shape = "M-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0M-38 0a38 38 0 1 1 76 0a38 38 0 1 1-76 0"
	ringEdge    engine.Shape = "M-48 0a48 48 0 1 0 96 0a48 48 0 1 0-96 0M-36 0a36 36 0 1 1 72 0a36 36 0 1 1-72 0"
	shield      engine.Shape = "M16-58Q84 0 16 58Q62 0 16-58Z"
	strainMarks engine.Shape = "M-4-40L-8-62L4-62ZM-28-30L-48-44L-38-52ZM24-33L34-53L43-45Z" +
		"M-4 40L-8 62L4 62ZM-28 30L-48 44L-38 52ZM24 33L34 53L43 45Z"
	speedLines engine.Shape = "M-8-42L-130-36L-12-35ZM-12 38L-110 34L-16 31ZM-24-54L-90-50L-26-49Z" +
		"M-30 49L-80 46L-32 44Z"
	crackle engine.Shape = "M0-46L9-29L27-38L25-19L45-15L31 0L44 17L24 19L26 39L8 29L-2 46L-11 28L-30 36L-25 17" +
		"L-46 11L-30-2L-42-21L-22-21L-22-41L-7-29Z"
	hookTrail engine.Shape = "M-10 32Q-80 62-150 10Q-80 46-22 25ZM-14 44Q-70 66-116 50Q-66 58-18 38Z"
	riseTrail engine.Shape = "M14 28Q-20 84-110 66Q-30 66-8 26ZM26 36Q6 80-44 90Q-2 72 20 34Z"
	spray     engine.Shape = "M-34-44q-20-4-22-16q14-6 22 16ZM-4-56q-10-14-4-24q12 4 4 24Z" +
		"M-50-16q-18 4-26-5q10-10 26 5ZM24-50q0-16 9-20q7 9-9 20Z"
	sweatDrop engine.Shape = "M-8-22q9 12 0 15q-9-3 0-15ZM42-30q9 10 1 13q-8-2-1-13Z"
	stars     engine.Shape = "M0-38l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9ZM24 4l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9Z" +
		"M-24 4l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9Z"
)

// drawSignBehind paints the sign, if any, that must not hide the face.
func (f Fighter) drawSignBehind(fig *Figure, now float64) {
	b, p := f.Boxer, &fig.pose
	fist := p.Chest().Plus(p.puncher(b.Punch).At)
	switch {
	case f.Cheering:
	case b.Punch == combat.Surge && b.Phase != combat.Recovery:
		drawAura(fig, paint.Aura, fist, now)
	case b.Phase == combat.Tell:
		fig.place(fist, 0)
		fig.Fill(strainMarks, engine.White)
	case b.Phase == combat.Active && b.Punch.Spec().Height == combat.High:
		fig.place(fist, -0.3) // a straight punch rises from the shoulder
		fig.Fill(speedLines, engine.White.Alpha(0.85))
	}
}

// drawCharge paints a crackle round the rear glove while a Surge is ready.
func (f Fighter) drawCharge(fig *Figure, now float64) {
	if f.Boxer.Meter >= combat.FullMeter && f.Boxer.Phase == combat.Idle && !f.Cheering {
		drawAura(fig, crackle, fig.pose.Chest().Plus(fig.pose.Rear.At), now)
	}
}

func drawAura(fig *Figure, shape engine.Shape, fist geom.Vec, now float64) {
	fig.place(fist, now*3)
	fig.Fill(shape, surgeColor.Alpha(0.85))
}

// drawSignInFront paints the sign, if any, that nothing may hide.
func (f Fighter) drawSignInFront(fig *Figure, now float64) {
	b, p := f.Boxer, &fig.pose
	fist := p.Chest().Plus(p.puncher(b.Punch).At)
	switch {
	case f.Cheering:
	case b.Phase == combat.Startup:
		fig.place(fist, fig.angle)
		fig.Fill(ringEdge, engine.Ink)
		fig.Fill(startupRing, engine.Gold)
	case b.Phase == combat.Active && b.Punch == combat.Hook:
		fig.place(fist, 0)
		fig.Fill(hookTrail, engine.White.Alpha(0.85))
	case b.Phase == combat.Active && b.Punch == combat.Uppercut:
		fig.place(fist, 0)
		fig.Fill(riseTrail, engine.White.Alpha(0.85))
	case b.Phase == combat.Idle && b.Guard != combat.NoHeight:
		fig.place(p.Chest().Plus(p.Lead.At.Towards(p.Rear.At, 0.4)), 0)
		fig.Fill(shield, guardColor)
	case b.Phase == combat.Stunned && !b.Dazed && b.Progress() < 0.6:
		spread := 1 + b.Progress()
		fig.placeStretched(p.head(), 0, geom.V(spread, spread))
		fig.Fill(spray, sweatColor)
	case b.Dazed || b.Phase == combat.Down && p.Face == Senseless:
		fig.place(p.head().Plus(geom.V(8, -74)), now*3)
		fig.Fill(stars, engine.White)
	case p.Face == Weary:
		_, drip := math.Modf(now * 1.3)
		fig.place(p.head().Plus(geom.V(0, drip*18)), 0)
		fig.Fill(sweatDrop, sweatColor.Alpha(1-geom.EaseIn(drip)))
	}
}
