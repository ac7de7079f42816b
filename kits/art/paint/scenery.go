package paint

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
)

// Sky fills all that is above the Horizon.
func Sky(c *engine.Canvas, top, bottom engine.Color) {
	c.Gradient(Left, Top, Width, Horizon-Top+1, top, bottom)
}

// Ground fills all that is below the Horizon.
func Ground(c *engine.Canvas, far, near engine.Color) {
	c.Gradient(Left, Horizon, Width, Bottom-Horizon, far, near)
}

// Boards rules the floor with lines that run towards the viewer.
func Boards(c *engine.Canvas, spacing float64, color engine.Color) {
	c.BeginPath()
	for x := spacing / 2; x < Centre; x += spacing {
		Segment(c, Centre+x, Horizon, Centre+x*1.9, Bottom)
		Segment(c, Centre-x, Horizon, Centre-x*1.9, Bottom)
	}
	c.Stroke(color, 2)
}

// Bricks suggests a wall by scattering a few of its bricks.
func Bricks(c *engine.Canvas, bottom int, color engine.Color) {
	const course, length = 18, 44
	rand := engine.NewRand(3)
	c.BeginPath()
	for range 70 {
		row := rand.Below(bottom / course)
		x, y := float64(rand.Below(22)*length+row%2*length/2), float64(row*course)
		Segment(c, x, y, x+length-16, y)
	}
	c.Stroke(color, 12)
}

// Specks scatters dots above a line, for stars or distant lights.
func Specks(c *engine.Canvas, count int, bottom float64, color engine.Color) {
	rand := engine.NewRand(uint64(count))
	c.BeginPath()
	for range count {
		Dot(c, rand.Float(0, engine.StageWidth), rand.Float(0, bottom))
	}
	c.Stroke(color, 2.5)
}

// Skyline paints towers whose roofs lie between two heights, lowest in the
// middle of the stage. A zero colour leaves the windows out.
func Skyline(c *engine.Canvas, highest, lowest int, walls, windows engine.Color) {
	rand := engine.NewRand(uint64(highest))
	for x := Left; x < Right; {
		width := 14 * rand.Between(3, 6)
		roof := lowest - rand.Between(40, 100)*(lowest-highest)*(120+engine.Abs(x-Centre))/60000
		c.Rect(float64(x), float64(roof), float64(width+1), float64(Horizon-roof), walls)
		if windows != 0 {
			c.BeginPath()
			for range (Horizon - roof) / 24 {
				left, top := x+7+14*rand.Below(width/14), roof+12+18*rand.Below((Horizon-roof)/18)
				Segment(c, float64(left), float64(top), float64(left), float64(top+4))
			}
			c.Stroke(windows, 5)
		}
		x += width
	}
}

// Vignette darkens the top of the stage, so that the HUD reads over it.
func Vignette(c *engine.Canvas) {
	c.Gradient(Left, Top, Width, 130, engine.Ink.Alpha(0.7), engine.Ink.Alpha(0))
}

// The usual colours of a tube.
const (
	NeonPink engine.Color = 0xff3db8
	NeonBlue engine.Color = 0x27d8f5
)

// Neon strokes a shape as a lit tube.
func Neon(c *engine.Canvas, shape engine.Shape, color engine.Color) {
	c.StrokeShape(shape, color.Alpha(0.12), 24)
	c.StrokeShape(shape, color.Alpha(0.6), 8)
	c.StrokeShape(shape, color.Mix(engine.White, 0.7), 3)
}

// Shapes in the sky.
const (
	clouds engine.Shape = "M40 130q14-18 44-12q22-22 54-4q36-6 50 16zM400 96q20-14 44-8q26-16 50 0q26-2 36 8z" +
		"M690 150q16-16 46-10q28-22 58-2q40-6 56 12z"
	Birds engine.Shape = "M250 110q8-8 14 1q6-9 14-1q-8-3-14 5q-6-8-14-5M296 92q6-6 11 1q5-7 11-1q-6-2-11 4q-5-6-11-4" +
		"M212 96q6-6 11 1q5-7 11-1q-6-2-11 4q-5-6-11-4"
)

// Drift paints clouds and birds that wander to and fro.
func Drift(c *engine.Canvas, now float64, cloud, bird engine.Color) {
	Scaled(c, clouds, geom.V(50*math.Sin(now*0.05), 0), geom.V(1, 1), cloud)
	Scaled(c, Birds, geom.V(90*math.Sin(now*0.13), 6*math.Sin(now*0.9)), geom.V(1, 1), bird)
}
