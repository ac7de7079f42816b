package paint

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

const (
	// Fans is a row of spectators, some with their arms up, standing on y = 0.
	Fans engine.Shape = "M-30 30V-20" + fanGroup + fanGroup + fanGroup + fanGroup + "V30Z"

	fanGroup = fan + cheeringFan + fan + "l8 4" + fan + "l4-4" + wavingFan + "h10"
	fanHead  = "c-12-8-9-27 5-27s17 19 5 27"
	fan      = "q2-12 17-14" + fanHead + "q15 2 17 14"

	cheeringFan = "l2-14l-8-36a7 7 0 1 1 10-3l10 33l5-2" + fanHead + "l5 2l10-33a7 7 0 1 1 10 3l-8 36l2 14"
	wavingFan   = "q2-14 17-18" + fanHead + "l6 1l4-38a7 7 0 1 1 10 1l-1 42l2 12"
)

// CrowdRow paints distant spectators, with heads of a size centred on y.
func CrowdRow(c *engine.Canvas, y, size float64, heads, bodies engine.Color) {
	for _, part := range [...]struct {
		drop, width float64
		color       engine.Color
	}{{size * 1.3, size * 1.8, bodies}, {0, size, heads}} {
		rand := engine.NewRand(uint64(y))
		c.BeginPath()
		for x := 0.0; x < Right; x += size * rand.Float(1.5, 2.3) {
			Dot(c, x, y+part.drop+rand.Float(-0.3, 0.3)*size)
		}
		c.Stroke(part.color, part.width)
	}
}

// FrontRows paints the spectators who jump, behind the far edge of the floor.
func FrontRows(c *engine.Canvas, now float64, far, near engine.Color) {
	c.Save()
	c.Clip(Left, 0, Width, Horizon-8)
	c.Nudge(0, Bob(c, now, 0))
	c.Cutout(Strip("far row", far, 294, 396), paintFarRow)
	c.Nudge(0, Bob(c, now, 1.6)-Bob(c, now, 0))
	c.Cutout(Strip("near row", near, 312, 412), paintNearRow)
	c.Restore()
}

func paintFarRow(c *engine.Canvas, color engine.Color) {
	Scaled(c, Fans, geom.V(engine.StageWidth+20, 368), geom.V(-1, 0.9), color)
}

func paintNearRow(c *engine.Canvas, color engine.Color) {
	Scaled(c, Fans, geom.V(0, 398), geom.V(1.1, 1.05), color)
}

// Bob is how far a row of the crowd has jumped. Rows with different offsets
// jump at different moments.
func Bob(c *engine.Canvas, now, offset float64) float64 {
	if c.Viewer.Still {
		return 0
	}
	return -(2 + 12*c.Viewer.Excitement) * math.Abs(math.Sin(now*4+offset))
}
