package speedbag

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// Where a speedBag hangs at rest.
const (
	speedBagX = 560
	speedBagY = 268
)

// speedBag is a close view of a boxer under a speed bag's platform.
type speedBag struct {
	swing  float64 // from 0 at one beat to 1 at the next; negative at rest
	struck bool    // whether it is being kept going
	speed  float64 // on the dial, from 0 to 1
}

func (b *bag) draw(c *engine.Canvas) {
	_, swing := b.Between()
	scene := speedBag{swing: swing, struck: b.Combo() > 0, speed: float64(b.speed) / topSpeed}
	scene.draw(c, b.Fighter(art.Player(c), 0))
	b.DrawRings(c, speedBagX, speedBagY)
}

// draw paints the whole scene. The boxer should stand at x = 0.
func (s speedBag) draw(c *engine.Canvas, boxer art.Fighter) {
	const zoom, reach = 1.6, 160
	c.Backdrop("speed bag", paintBagWall)
	s.drawDial(c)

	c.Save()
	c.Translate(speedBagX-reach*zoom-14, speedBagY-art.HeadY*zoom+8)
	c.Scale(zoom, zoom)
	boxer.Draw(c)
	c.Restore()

	// It crosses three times between blows: away, back, and away again.
	angle := 0.05 * math.Sin(paint.Time(c)*2)
	if s.swing >= 0 {
		angle = -0.2 * math.Sin(3*math.Pi*s.swing)
	}
	if s.struck && s.swing >= 0 {
		angle *= 5.4
		drawPear(c, angle*0.6, 0.25)
	}
	drawPear(c, angle, 1)

	const board engine.Shape = "M404 128v22q156 30 312 0v-22q-156-26-312 0z"
	c.StrokeShape(board, engine.Ink, 9)
	c.FillShape(board, 0x8a4d26)
	c.FillShape("M404 128q156-26 312 0q-156 26-312 0z", 0xdfa45e)
	c.StrokeShape("M430 143q130 22 260 0", 0xb8763c, 3)
	c.Circle(speedBagX, 168, 9, 0xc9d2e0)
	c.Stroke(engine.Ink, 4)
}

func drawPear(c *engine.Canvas, angle, opacity float64) {
	const pear engine.Shape = "M-7 8H7C10 40 45 62 45 100A45 46 0 0 1-45 100C-45 62-10 40-7 8Z"
	c.Save()
	c.Translate(speedBagX, 168)
	c.Rotate(angle)
	c.Opacity(opacity)
	c.StrokeShape(pear, engine.Ink, 10)
	c.FillShape(pear, 0xffc53a)
	c.FillShape("M0 8C-22 70-26 120 0 146C26 120 22 70 0 8Z", 0x2a2140)
	c.FillShape("M-7 8C-10 40-45 62-45 100A45 46 0 0 0 32 132C-20 140-40 90-7 8Z", paint.Shade)
	c.FillShape("M26 70q14 16 12 36q-8-14-12-36z", engine.White)
	c.Restore()
}

func (s speedBag) drawDial(c *engine.Canvas) {
	const x, y, from, span = 846, 420, 0.8 * math.Pi, 1.4 * math.Pi
	c.Circle(x, y, 76, 0x1c1628)
	c.Stroke(0xc9d2e0, 6)
	for _, arc := range [...]struct {
		share float64
		color engine.Color
	}{{1, 0x453a63}, {s.speed, engine.Gold.Mix(0xff4d3a, s.speed)}} {
		c.BeginPath()
		c.Arc(x, y, 56, from, from+span*arc.share)
		c.Stroke(arc.color, 14)
	}
	paint.Swung(c, "M-10-6L60 0L-10 6Z", geom.V(x, y), from+span*s.speed, engine.White)
	paint.Lettering(c, "SPEED", x, y+52, 22, 76, engine.White)
}

func paintBagWall(c *engine.Canvas) {
	const lamp, steel, paper engine.Color = 0xffd08a, 0x2c3444, 0xe8d6a8
	c.Gradient(paint.Left, paint.Top, paint.Width, paint.Bottom-paint.Top, 0x123a52, 0x1f6274)
	c.BeginPath()
	for row := range 13 {
		y := float64(row * 44)
		paint.Segment(c, paint.Left, y, paint.Right, y)
		for x := float64(row%2) * 56; x < paint.Right; x += 112 {
			paint.Segment(c, x, y, x, y+44)
		}
	}
	c.Stroke(0x0d2a3c, 4)
	c.Glow(500, 260, 480, 340, lamp.Alpha(0.35))
	c.Gradient(paint.Left, 440, paint.Width, paint.Bottom-440, 0x6e2430, 0x33131f)
	paint.Band(c, 432, 10, paper.Mix(engine.Ink, 0.3))

	// A fight bill, and a pair of gloves on a nail.
	c.FillShape("M26 130l132-6l8 190l-132 6z", paper)
	paint.Scaled(c, paint.Star, geom.V(96, 222), geom.V(0.85, 0.85), 0xa8352c)
	paint.Lettering(c, "{@FAST HANDS}FAST", 93, 155, 30, 110, steel)
	paint.Lettering(c, "{@FAST HANDS}HANDS", 99, 288, 28, 110, steel)
	c.StrokeShape("M842 170L866 110L892 184", paper, 3)
	for i, at := range [...]geom.Vec{geom.V(838, 206), geom.V(894, 220)} {
		c.Save()
		c.Translate(at.X, at.Y)
		c.Rotate(1.7 - 0.3*float64(i))
		art.DrawGlove(c, 0xd9363e, paper)
		c.Restore()
	}

	// The platform's frame, and its shadow on the wall.
	c.Glow(570, 200, 200, 70, engine.Ink.Alpha(0.5))
	const frame engine.Shape = "M470 126V-16M650 126V-16M470 110L650 20M650 110L470 20"
	c.StrokeShape(frame, engine.Ink, 20)
	c.StrokeShape(frame, steel.Mix(engine.White, 0.2), 11)
	paint.Vignette(c)
}
