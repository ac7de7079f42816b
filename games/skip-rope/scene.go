package skiprope

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
	"github.com/boxingarcade/boxingarcade/kits/rhythm"
)

const seaLine = 290

func (r *rope) draw(c *engine.Canvas) {
	note, turn := r.Between()
	verdict, age := r.Latest()
	drawBeach(c, r.Now().Seconds()/100)
	jumper := skipper{Fighter: r.Fighter(art.Player(c), 290), turn: turn, crossed: note.Action == engine.Cross}
	jumper.jumping = note.Demo || verdict.Hit() && age < 1
	jumper.tripped = verdict.Grade == rhythm.Missed && age < 0.3
	jumper.draw(c)
	r.DrawLane(c, laneX, laneY)
}

// drawBeach paints a shore at dawn, with the sun risen by a share from 0 to 1.
func drawBeach(c *engine.Canvas, risen float64) {
	const sunX, sunlight = 700, engine.Color(0xfff2b8)
	c.Backdrop("beach", paintBeach)
	if c.Viewer.HighContrast {
		return
	}
	now, risen := paint.Time(c), geom.Unit(risen)
	c.Save()
	c.Clip(paint.Left, paint.Top, paint.Width, seaLine-paint.Top)
	sunY := seaLine - 6 - 130*risen
	c.Circle(sunX, sunY, 92, sunlight.Alpha(0.2))
	c.Circle(sunX, sunY, 66, sunlight)
	c.Restore()
	paint.Drift(c, now, engine.White.Alpha(0.35), 0x35406e)
	paint.Scaled(c, "M-70 0h140v4H-70zM-44 12h96v4h-96zM-62 25h104v4H-62zM-26 39h70v4h-70z",
		geom.V(sunX+6*math.Sin(now), seaLine+5), geom.V(1, 1), sunlight.Alpha(0.7))
	paint.Scaled(c, "M-60 0q90 22 190 4t200 6t220-4t230 4t220-8v-10q-120 12-220 6t-230-2t-220 2t-200-4t-190-4z",
		geom.V(14*math.Sin(now*0.6), 376+5*math.Sin(now*0.9)), geom.V(1, 1), engine.White.Alpha(0.85))
}

func paintBeach(c *engine.Canvas) {
	const palm engine.Color = 0x1f4a52
	c.Gradient(paint.Left, paint.Top, paint.Width, 170, 0x3f7fc4, 0xa9b8dd)
	c.Gradient(paint.Left, 153, paint.Width, seaLine-152, 0xa9b8dd, 0xffc08f)
	c.Glow(700, seaLine, 420, 200, engine.Color(0xffe9a8).Alpha(0.7))
	c.FillShape("M-16 290V236q60-26 120 4q50-6 96 30q40 6 70 20z", 0x7b86b3)
	c.FillShape("M470 284h40l-7 8h-28zM490 280v-44l22 44zM486 280v-32l-16 32z", 0x5a6699)
	c.Gradient(paint.Left, seaLine, paint.Width, 92, 0x2a8fb5, 0x63dcd0)
	c.StrokeShape("M40 312h70M380 318h90M180 338h60M450 346h70M860 322h80M60 356h50", engine.White.Alpha(0.35), 3)
	c.Gradient(paint.Left, 378, paint.Width, paint.Bottom-378, 0xf7dba0, 0xdfa468)
	c.StrokeShape("M120 500q30-8 60 0M420 512q40-8 70 0M700 520q30-8 66 0M30 440q26-6 50 0", 0xc98f58, 3)
	paint.Scaled(c, paint.Star, geom.V(168, 474), geom.V(0.3, 0.2), 0xf0664a)

	// A palm leans in from the left.
	c.FillShape("M14 470Q10 280 78 140l14 6Q40 290 52 470z", 0x6b4634)
	c.StrokeShape("M18 420h30M19 370h29M26 320h26M36 270h24M50 220h20", 0x4a2f28, 3)
	for i := range 7 {
		paint.Swung(c, "M0 0Q56-44 122 14L96 2L92 14L70-4L64 10L44-6L36 8Z",
			geom.V(84, 142), float64(i)*0.72-3.7, palm.Mix(0x3f9a6b, float64(i%2)*0.5))
	}
	paint.Vignette(c)
}
