package picture

import (
	"image/color"
	"math"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestARasterPaintsWhatCanvasWould(t *testing.T) {
	const red, blue engine.Color = 0xff0000, 0x0000ff
	r := NewRaster(engine.Size{Width: 100, Height: 50}, 200)
	r.FillRect(-20, -20, 140, 90, engine.Black)
	r.Gradient(90, 0, 10, 50, red, blue)
	r.Glow(75, 10, 8, 4, engine.White)

	r.Save()
	r.ClipRect(0, 0, 10, 10)
	r.Opacity(0.5)
	r.FillRect(0, 0, 20, 10, red)
	r.Restore()

	r.Translate(50, 25)
	r.Rotate(math.Pi / 2)
	r.Scale(1, 3) // which widens the stroke too
	r.StrokeShape("M0 0h10", blue, 2)
	r.BeginPath()
	r.Arc(0, 10, 4, 1, 0, 2*math.Pi)
	r.Fill(red)

	for what, at := range map[string]struct {
		x, y int
		want color.RGBA
	}{
		"half opaque":          {5, 5, color.RGBA{R: 128}},
		"clipped":              {15, 5, color.RGBA{}},
		"a gradient's middle":  {95, 25, color.RGBA{R: 126, B: 129}},
		"a glow's centre":      {75, 10, color.RGBA{R: 237, G: 237, B: 237}},
		"a glow's corner":      {82, 13, color.RGBA{}},
		"a turned stroke":      {52, 30, color.RGBA{B: 255}},
		"beside it":            {54, 30, color.RGBA{}},
		"its round cap":        {50, 35, color.RGBA{B: 255}},
		"an ellipse":           {20, 28, color.RGBA{R: 255}},
		"outside that ellipse": {22, 29, color.RGBA{}},
	} {
		at.want.A = 255
		if got := r.Image.RGBAAt(2*at.x, 2*at.y); got != at.want {
			t.Errorf("%s is %v, want %v", what, got, at.want)
		}
	}
}
