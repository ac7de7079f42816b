package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// Signs are the marks round a fighter that say what is going on.

const (
	surgeColor engine.Color = 0x7df9ff
	sweatColor engine.Color = 0xd8f6ff

	startupRing engine.Shape = "M-41 0a41 41 0 1 0 82 0a41 41 0 1 0-82 0"
	aura        engine.Shape = "M0-62L10-38L34-54L30-26L60-24L40-2L62 18L32 22L38 52L12 36L-2 62L-14 36L-40 50" +
		"L-32 22L-62 14L-40-4L-58-28L-30-28L-30-56L-10-38Z"
	strainMarks engine.Shape = "M-4-40L-8-62L4-62ZM-28-30L-48-44L-38-52ZM24-33L34-53L43-45Z" +
		"M-4 40L-8 62L4 62ZM-28 30L-48 44L-38 52ZM24 33L34 53L43 45Z"
	speedLines engine.Shape = "M-8-36L-120-30L-12-29ZM-12 35L-104 32L-16 28ZM-30-46L-84-42L-32-41ZM-34 45L-72 43L-36 40Z"
	hookTrail  engine.Shape = "M-10 30Q-90 66-170 4Q-90 44-24 20ZM-14 44Q-70 66-116 50Q-66 58-18 38Z"
	riseTrail  engine.Shape = "M14 28Q-20 84-110 66Q-30 66-8 26ZM26 36Q6 80-44 90Q-2 72 20 34Z"
	spray      engine.Shape = "M-34-44q-20-4-22-16q14-6 22 16ZM-4-56q-10-14-4-24q12 4 4 24Z" +
		"M-50-16q-18 4-26-5q10-10 26 5ZM24-50q0-16 9-20q7 9-9 20Z"
	sweatDrop engine.Shape = "M-8-22q9 12 0 15q-9-3 0-15ZM42-30q9 10 1 13q-8-2-1-13Z"
	stars     engine.Shape = "M0-38l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9ZM24 4l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9Z" +
		"M-24 4l3 8h9l-7 6l3 9l-8-5l-8 5l3-9l-7-6h9Z"
)

// drawCharge paints the crackle behind the rear glove: small while a Surge is
// ready, and large while one is on its way.
func (f Fighter) drawCharge(fig *figure, now float64) {
	b := f.Boxer
	size := 0.72
	switch {
	case f.Cheering || b.Phase == combat.Down:
		return
	case b.Punch == combat.Surge && b.Phase != combat.Recovery:
		size = 1.15
	case b.Meter < combat.FullMeter || b.Phase != combat.Idle:
		return
	}
	fig.placeStretched(fig.pose.chest().plus(fig.pose.rear.at), now*3, vec{size, size})
	fig.fill(aura, surgeColor.Alpha(0.85))
}

// drawSigns paints the one sign, if any, that goes in front of the fighter.
func (f Fighter) drawSigns(fig *figure, now float64) {
	if f.Cheering {
		return
	}
	b, p := f.Boxer, &fig.pose
	fist := p.chest().plus(p.puncher(b.Punch).at)
	switch {
	case b.Phase == combat.Tell && b.Punch != combat.Surge:
		fig.place(fist, fig.angle)
		fig.fill(strainMarks, engine.White)
	case b.Phase == combat.Startup:
		fig.place(fist, fig.angle)
		fig.c.StrokeShape(startupRing, engine.Ink, 11)
		fig.c.StrokeShape(startupRing, engine.Gold, 6)
	case b.Phase == combat.Active:
		drawTrail(fig, b.Punch, fist)
	case b.Phase == combat.Stunned && b.Progress() < 0.6:
		spread := 1 + b.Progress()
		fig.placeStretched(p.head(), 0, vec{spread, spread})
		fig.fill(spray, sweatColor)
	case b.Phase == combat.Down && p.face == out:
		fig.place(p.head().plus(vec{8, -74}), now*3)
		fig.fill(stars, engine.White)
	case p.face == weary:
		_, drip := math.Modf(now * 1.3)
		fig.place(p.head().plus(vec{0, drip * 18}), 0)
		fig.fill(sweatDrop, sweatColor.Alpha(1-easeIn(drip)))
	}
}

func drawTrail(fig *figure, punch combat.Punch, fist vec) {
	trail, angle := speedLines, -0.34 // straight punches rise from the shoulder
	switch punch {
	case combat.Hook:
		trail, angle = hookTrail, 0
	case combat.Uppercut:
		trail, angle = riseTrail, 0
	}
	fig.place(fist, angle)
	fig.fill(trail, engine.White.Alpha(0.85))
}
