package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Pieces that several venues use. Those that repeat go into one path, on whole
// pixels, which keeps the lobby's pictures small.

// The edges of a backdrop, and the line where its floor begins.
const (
	leftEdge   = -engine.Bleed
	rightEdge  = engine.StageWidth + engine.Bleed
	topEdge    = -engine.Bleed
	bottomEdge = engine.StageHeight + engine.Bleed
	fullWidth  = rightEdge - leftEdge
	horizon    = 404
)

const (
	star engine.Shape = "M0-50L12-16H48L19 6L30 41L0 20L-30 41L-19 6L-48-16H-12Z"
	beam engine.Shape = "M-6 0H6L86 470H-86Z"

	// fans is a row of spectators, some with their arms up, standing on y = 0.
	fans engine.Shape = "M-30 30V-20" + fanGroup + fanGroup + fanGroup + fanGroup + "V30Z"

	fanGroup = fan + cheeringFan + fan + "l8 4" + fan + "l4-4" + wavingFan + "h10"
	fanHead  = "c-12-8-9-27 5-27s17 19 5 27"
	fan      = "q2-12 17-14" + fanHead + "q15 2 17 14"

	cheeringFan = "l2-14l-8-36a7 7 0 1 1 10-3l10 33l5-2" + fanHead + "l5 2l10-33a7 7 0 1 1 10 3l-8 36l2 14"
	wavingFan   = "q2-14 17-18" + fanHead + "l6 1l4-38a7 7 0 1 1 10 1l-1 42l2 12"

	// ringside is the backs of the nearest heads.
	ringside engine.Shape = "M-20 570V536" + nearHead + "v-6" + nearHead + "v8" + nearHead + "l40 12h380l40-12" +
		nearHead + "v-6" + nearHead + "v4" + nearHead + "V570Z"

	nearHead = "q6-8 26-10c-12-34 50-34 38 0q20 2 26 10"
)

func sky(c *engine.Canvas, top, bottom engine.Color) {
	c.Gradient(leftEdge, topEdge, fullWidth, horizon-topEdge+1, top, bottom)
}

func ground(c *engine.Canvas, far, near engine.Color) {
	c.Gradient(leftEdge, horizon, fullWidth, bottomEdge-horizon, far, near)
}

func band(c *engine.Canvas, y, height float64, color engine.Color) {
	c.Rect(leftEdge, y, fullWidth, height, color)
}

func segment(c *engine.Canvas, x1, y1, x2, y2 float64) {
	c.MoveTo(math.Round(x1), math.Round(y1))
	c.LineTo(math.Round(x2), math.Round(y2))
}

// dot adds a point to the path, for Stroke to paint as a disc.
func dot(c *engine.Canvas, x, y float64) { segment(c, x, y, x, y+1) }

func box(c *engine.Canvas, x, y, width, height float64) {
	c.MoveTo(x, y)
	c.LineTo(x+width, y)
	c.LineTo(x+width, y+height)
	c.LineTo(x, y+height)
}

// boards rules the floor with lines that run towards the viewer.
func boards(c *engine.Canvas, spacing float64, color engine.Color) {
	c.BeginPath()
	for x := spacing / 2; x < centre; x += spacing {
		segment(c, centre+x, horizon, centre+x*1.9, bottomEdge)
		segment(c, centre-x, horizon, centre-x*1.9, bottomEdge)
	}
	c.Stroke(color, 2)
}

// bricks suggests a wall by scattering a few of its bricks.
func bricks(c *engine.Canvas, bottom int, color engine.Color) {
	const course, length = 18, 44
	rand := engine.NewRand(3)
	c.BeginPath()
	for range 70 {
		row := rand.Below(bottom / course)
		x, y := float64(rand.Below(22)*length+row%2*length/2), float64(row*course)
		segment(c, x, y, x+length-16, y)
	}
	c.Stroke(color, 12)
}

// crowdRow paints distant spectators, with heads of a size centred on y.
func crowdRow(c *engine.Canvas, y, size float64, heads, bodies engine.Color) {
	for _, part := range [...]struct {
		drop, width float64
		color       engine.Color
	}{{size * 1.3, size * 1.8, bodies}, {0, size, heads}} {
		rand := engine.NewRand(uint64(y))
		c.BeginPath()
		for x := 0.0; x < rightEdge; x += size * rand.Float(1.5, 2.3) {
			dot(c, x, y+part.drop+rand.Float(-0.3, 0.3)*size)
		}
		c.Stroke(part.color, part.width)
	}
}

// specks scatters dots above a line, for stars or distant lights.
func specks(c *engine.Canvas, count int, bottom float64, color engine.Color) {
	rand := engine.NewRand(uint64(count))
	c.BeginPath()
	for range count {
		dot(c, rand.Float(0, engine.StageWidth), rand.Float(0, bottom))
	}
	c.Stroke(color, 2.5)
}

// skyline paints towers whose roofs lie between two heights, lowest in the
// middle of the stage. A zero colour leaves the windows out.
func skyline(c *engine.Canvas, highest, lowest int, walls, windows engine.Color) {
	rand := engine.NewRand(uint64(highest))
	for x := leftEdge; x < rightEdge; {
		width := 14 * rand.Between(3, 6)
		roof := lowest - rand.Between(40, 100)*(lowest-highest)*(120+engine.Abs(x-centre))/60000
		c.Rect(float64(x), float64(roof), float64(width+1), float64(horizon-roof), walls)
		if windows != 0 {
			c.BeginPath()
			for range (horizon - roof) / 24 {
				left, top := x+7+14*rand.Below(width/14), roof+12+18*rand.Below((horizon-roof)/18)
				segment(c, float64(left), float64(top), float64(left), float64(top+4))
			}
			c.Stroke(windows, 5)
		}
		x += width
	}
}

// stamp fills a shape at a place and a size.
func stamp(c *engine.Canvas, shape engine.Shape, at, size vec, color engine.Color) {
	c.Save()
	c.Translate(at.x, at.y)
	c.Scale(size.x, size.y)
	c.FillShape(shape, color)
	c.Restore()
}

// swung fills a shape that hangs from a point at an angle.
func swung(c *engine.Canvas, shape engine.Shape, from vec, angle float64, color engine.Color) {
	c.Save()
	c.Translate(from.x, from.y)
	c.Rotate(angle)
	c.FillShape(shape, color)
	c.Restore()
}

// frontRows paints the spectators who jump, behind the far edge of the floor.
func frontRows(c *engine.Canvas, now float64, far, near engine.Color) {
	c.Save()
	c.Clip(leftEdge, 0, fullWidth, horizon-8)
	c.Nudge(0, bob(c, now, 0))
	c.Cutout(strip("far row", far, 294, 396), paintFarRow)
	c.Nudge(0, bob(c, now, 1.6)-bob(c, now, 0))
	c.Cutout(strip("near row", near, 312, 412), paintNearRow)
	c.Restore()
}

func paintFarRow(c *engine.Canvas, color engine.Color) {
	stamp(c, fans, vec{engine.StageWidth + 20, 368}, vec{-1, 0.9}, color)
}

func paintNearRow(c *engine.Canvas, color engine.Color) {
	stamp(c, fans, vec{0, 398}, vec{1.1, 1.05}, color)
}

// strip is a layer as wide as a backdrop.
func strip(name string, tint engine.Color, top, bottom float64) engine.Layer {
	return engine.Layer{Name: name, Tint: tint, X: leftEdge, Y: top, Width: fullWidth, Height: bottom - top}
}

func sign(c *engine.Canvas, text string, x, y float64, size int, width float64, color engine.Color) {
	c.Text(text, x, y, engine.TextStyle{Size: size, Color: color, MaxWidth: width})
}

// vignette darkens the top of the stage, so that the HUD reads over it.
func vignette(c *engine.Canvas) {
	c.Gradient(leftEdge, topEdge, fullWidth, 130, engine.Ink.Alpha(0.7), engine.Ink.Alpha(0))
}
