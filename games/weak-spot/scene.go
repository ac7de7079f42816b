package weakspot

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// The machine is drawn about the middle of the stage's top edge, and its head
// about its own centre.
const (
	machineHull engine.Shape = "M-190 186Q0 160 190 186Q232 200 222 290Q214 340 150 366L112 424H-112L-150 366" +
		"Q-214 340-222 290Q-232 200-190 186Z"
	machineShade engine.Shape = "M170 183Q232 196 222 290Q214 340 150 366L112 424H-112L-128 400H84L124 350" +
		"Q216 300 170 183Z"
	machineLeg   engine.Shape = "M120 410H36v44l-16 34H160l-40-34z"
	machineStack engine.Shape = "M-160 190V124h-8v-16h52v16h-8v66zM160 190V124h8v-16h-52v16h8v66z"
	machineBolts engine.Shape = "M-170 200v1M-120 194v1M120 194v1M170 200v1M-96 408v1M-132 356v1M96 408v1M132 356v1"
	machineScars engine.Shape = "M-84 190l14 28l-16 14l12 24M70 420l10-30l22-6l-4-26M96 184l-12 26l12 12"

	machineSkull  engine.Shape = "M-58-34H58L64 22H-64Z"
	machineHelmet engine.Shape = "M-72-24Q-70-70 0-72Q70-70 72-24L0-14ZM-8-70L0-88L8-70Z"
	machineJaw    engine.Shape = "M-70 14l18 12l13-12l13 12l13-12l13 12l13-12l13 12l13-12l13 12l18-12L58 58H-58Z"
	machineGlare  engine.Shape = "M-48-18L-10-6V6H-44ZM48-18L10-6V6H44Z"
	machineWince  engine.Shape = "M-46-16L-10-3L-46 10V3L-30-3L-46-9ZM46-16L10-3L46 10V3L30-3L46-9Z"
	machineFist   engine.Shape = "M-46-34Q0-50 46-34Q58 0 48 36Q0 50-48 36Q-58 0-46-34Z"
	machineNut    engine.Shape = "M-6-10H6L12 0L6 10H-6L-12 0Z"

	machineIron  engine.Color = 0x7f93b2
	machineDark  engine.Color = 0x3d4763
	machineBrass engine.Color = 0xe8a83c
)

// What the machine has lost after each round.
const (
	lostHelmet = 1 + iota
	lostArm
	lostJaw
	wrecked
)

// scene paints the machine in its scrapyard. It loses a part with each round,
// and collapses after the last.
func (m *machine) scene(c *engine.Canvas) {
	view, offset := m.View(), m.stride()
	c.Backdrop("scrapyard", paintScrapyard)
	recoil := 0.0
	for i := range view.Props {
		recoil = max(recoil, view.Props[i].Recoil())
	}
	x, fall := paint.Centre+float64(offset), 0.0
	if view.Cleared == wrecked {
		fall = geom.EaseIn(view.SinceCleared.Seconds() / 0.8)
	}
	c.Ellipse(x, 486, 230, 18, engine.Ink.Alpha(0.5))
	c.Save()
	c.Translate(x, 0)
	// It stamps as it goes: the step follows its place, so the feet grip the ground.
	const gaitSpan = 92 // pixels walked in a step of each foot
	step := math.Sin(float64(offset)/gaitSpan*2*math.Pi) * (1 - fall)
	for _, side := range [...]float64{-1, 1} {
		c.Save()
		c.Translate(0, -12*max(side*step, 0))
		c.Scale(side, 1)
		paint.Inked(c, machineLeg, machineDark)
		c.Restore()
	}
	c.Translate(fall*50, fall*90-6*recoil)
	c.Rotate(fall * 0.16)
	drawMachineBody(c, view)
	drawMachineHead(c, view, recoil)
	c.Translate(-paint.Centre, 0)
	for lane, place := range plates {
		plate := art.Prop{}
		for _, prop := range view.Props {
			if prop.Lane == lane && !prop.Gone {
				plate = prop
			}
		}
		drawMachinePlate(c, geom.At(place), &plate)
	}
	c.Translate(paint.Centre, 0)
	drawMachineArms(c, view)
	c.Restore()
	art.DrawDebris(c, machineNut, geom.V(x, 220), 10, view.SinceCleared, machineBrass)
}

func drawMachineBody(c *engine.Canvas, view art.Targets) {
	if !c.Viewer.HighContrast {
		smoke := engine.Color(0xe9e4f2).Mix(engine.Ink, view.Progress)
		for puff := range 6 {
			_, rise := math.Modf(paint.Time(c)*0.7 + float64(puff)/6)
			side := float64(puff%2*2 - 1)
			c.Circle(side*(142+40*rise), 104-70*rise, 12+24*rise, smoke.Alpha(0.6*(1-rise)))
		}
	}
	paint.Inked(c, machineStack, machineDark)
	paint.Inked(c, machineHull, machineIron.Mix(0x9a6a58, view.Progress*0.7))
	c.FillShape(machineShade, paint.Shade)
	c.FillShape("M-196 200Q-212 220-210 270Q-200 220-176 196Z", paint.Light)
	c.StrokeShape(machineBolts, engine.Ink, 9)
	if view.Cleared >= lostHelmet {
		c.StrokeShape(machineScars, engine.Ink, 2+float64(view.Cleared))
	}
	// A pressure gauge, whose needle climbs as it is damaged.
	c.Circle(0, 240, 22, 0xf5ead6)
	c.Stroke(engine.Ink, 5)
	needle := geom.V(0, -17).Turned(geom.Mix(-2, 2, view.Progress) + 0.15*math.Sin(paint.Time(c)*14))
	c.Line(0, 240, needle.X, 240+needle.Y, 0xe5233d, 4)
}

// drawMachinePart paints a part that is knocked off at the end of a round, to
// spin away towards one side.
func drawMachinePart(
	c *engine.Canvas, view art.Targets, lostIn int, side float64, part engine.Shape, color engine.Color,
) {
	const flightTime = 1.2
	seconds := view.SinceCleared.Seconds()
	switch {
	case view.Cleared < lostIn:
		paint.Inked(c, part, color)
	case view.Cleared == lostIn && seconds < flightTime:
		c.Save()
		c.Translate(side*380*seconds, seconds*(700*seconds-330))
		c.Rotate(side * seconds * 6)
		paint.Inked(c, part, color)
		c.Restore()
	}
}

func drawMachineHead(c *engine.Canvas, view art.Targets, recoil float64) {
	eyes, glow := machineGlare, engine.Color(0xff4d5e).Mix(engine.Gold, view.Lunge())
	if recoil > 0.2 || view.SinceCleared < engine.Second {
		eyes, glow = machineWince, engine.White
	}
	c.Save()
	c.Translate(0, 150-10*recoil+3*math.Sin(c.Viewer.Time*4))
	c.Rotate(0.12*recoil + 0.04*float64(view.Cleared))
	if view.Cleared < wrecked {
		c.StrokeShape("M-26-34l-8-10l14-6l-14-8l10-8M22-34q-4-22 16-24", machineBrass, 5)
	}
	c.StrokeShape("M-30 20v22M-10 20v30M12 20v18M32 20v26", 0xe5233d, 6)
	drawMachinePart(c, view, wrecked, -1, machineSkull, machineDark)
	if view.Cleared < wrecked {
		c.FillShape(eyes, glow)
	}
	drawMachinePart(c, view, lostJaw, 1, machineJaw, 0xb9c6dc)
	drawMachinePart(c, view, lostHelmet, -1, machineHelmet, machineBrass)
	c.Restore()
}

// drawMachineArms paints the arms, the one that is hitting back in front.
func drawMachineArms(c *engine.Canvas, view art.Targets) {
	striking := 1.0
	if view.HurtLane == 0 && view.Cleared < lostArm {
		striking = -1
	}
	for _, side := range [...]float64{-striking, striking} {
		lunge := 0.0
		if side == striking {
			lunge = view.Lunge()
		}
		shoulder := geom.V(side*236, 222)
		elbow := geom.V(side*312, 300).Towards(geom.V(side*250, 290), lunge)
		fist := geom.V(side*286, 384+8*math.Sin(c.Viewer.Time*4+side)).Towards(geom.V(side*50, 330), lunge)
		lostIn := math.MaxInt
		if side < 0 {
			lostIn = lostArm
		}
		if view.Cleared < lostIn {
			paint.Limb(c, shoulder, elbow, 36, machineDark)
			paint.Limb(c, elbow, fist, 46+40*lunge, machineIron)
		} else {
			c.StrokeShape("M-250 236q-30 10-26 50M-240 246q-12 30 4 60", machineBrass, 6)
		}
		c.Circle(shoulder.X, shoulder.Y, 36, machineBrass)
		c.Stroke(paint.Edge(c), 5)
		c.Circle(shoulder.X, shoulder.Y, 12, machineDark)

		c.Save()
		c.Translate(fist.X, fist.Y)
		c.Scale(1+1.7*lunge, 1+1.7*lunge)
		drawMachinePart(c, view, lostIn, side, machineFist, 0xd92b3a)
		if view.Cleared < lostIn {
			c.FillShape("M-52 14Q0 30 52 14L48 36Q0 50-48 36Z", paint.Shade)
			c.StrokeShape("M-24-36V8M0-40V10M24-36V8", engine.Ink, 4)
		}
		c.Restore()
	}
}

// drawMachinePlate paints a port with two shutters. While it is closing they
// creep together, and they snap shut as the prop expires.
func drawMachinePlate(c *engine.Canvas, at geom.Vec, plate *art.Prop) {
	const radius = plateRadius - 2 // the rest is under the rim
	const openTime, closeTime = 0.08, 0.5
	gap, core, rim := 0.0, engine.Color(0x6bffd8), machineDark
	switch plate.Kind {
	case rattling:
		gap, core = 0.12, 0xe5233d
		at.X += 4 * math.Sin(plate.Age.Seconds()*60)
	case open:
		gap, rim = geom.EaseOut(plate.Age.Seconds()/openTime), engine.White
		c.Tag("open-plate", at.X, at.Y, plate.Lane)
	case closing:
		gap, core, rim = geom.Mix(0.15, 0.65, geom.Unit((plate.Life-plate.Age).Seconds()/closeTime)), 0xff9f1c, 0xff9f1c
	}
	c.Circle(at.X, at.Y, radius+8, rim)
	c.Stroke(paint.Edge(c), 4)
	if gap > 0 {
		c.Circle(at.X, at.Y, radius, core.Mix(engine.Ink, 0.35))
		c.Circle(at.X, at.Y, 40-12*plate.Recoil(), core)
		c.Stamp(engine.SignStar, at.X, at.Y, 1.3, engine.White)
	}
	if gap < 1 {
		half := math.Acos(gap)
		for _, facing := range [...]float64{-math.Pi / 2, math.Pi / 2} {
			c.BeginPath()
			c.Arc(at.X, at.Y, radius, facing-half, facing+half)
			c.ClosePath()
			c.Fill(engine.Color(0x9aa9c4).Mix(machineDark, 0.2+facing/10))
			c.Stroke(engine.Ink, 4)
		}
	}
	if plate.Kind >= open {
		art.DrawLaneKey(c, plate.Key, at.Plus(geom.V(0, radius+14)))
	} else if gap == 0 {
		c.Stamp(engine.SignShield, at.X, at.Y, 1, 0xc9d3e6)
	}
}

func paintScrapyard(c *engine.Canvas) {
	const far, near engine.Color = 0x3f5a3a, 0x1c2a24
	paint.Sky(c, 0x0e1f22, 0xb8c24a)
	c.Glow(paint.Centre, 300, 420, 240, engine.Color(0xf4f09a).Alpha(0.6))
	c.FillShape("M-16 404V290l50-30l30 14l40-44l46 30l20-10l50 60l70 30l60 64z"+
		"M976 404V270l-60-24l-26 26l-50-16l-40 50l-60 14l-90 84z", far)
	c.StrokeShape("M880 270V96M930 96H720M880 140L836 96M880 70L760 96M880 70V96M880 70L926 96M746 96V150", near, 7)
	c.FillShape("M722 166a24 18 0 0 1 48 0z", near)
	paint.Ground(c, 0x4a5236, 0x171c1a)
	c.Glow(paint.Centre, 480, 400, 56, engine.Color(0xf4f09a).Alpha(0.3))
	// Flattened cars in a stack, and a heap of tyres.
	for i, color := range [...]engine.Color{0x7a3a30, 0x2f5a6b, 0x8a7430} {
		c.Save()
		c.Translate(float64(i%2*16-14), float64(436-i*44))
		const wreck engine.Shape = "M0 0V-22l24-4l18-18h52l20 18l26 4V0Z"
		c.StrokeShape(wreck, near, 6)
		c.FillShape(wreck, color)
		c.FillShape("M36-26l11-12h18v12zM72-26v-12h18l12 12z", near)
		c.StrokeShape("M28 0v1M112 0v1", near, 22)
		c.Restore()
	}
	const tyres engine.Shape = "M862 446h76M872 420h76M858 394h76M878 368h60"
	c.StrokeShape(tyres, engine.Ink, 28)
	c.StrokeShape(tyres, 0x2f3a3a, 20)
	paint.Vignette(c)
}
