package ropeadope

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// drawHeatwave paints the Arena under hot amber light, with ropes that bulge
// behind a boxer who leans on them at x = 300.
func drawHeatwave(c *engine.Canvas) {
	c.Backdrop("heatwave", paintHeatwave)
	if !c.Viewer.HighContrast {
		paint.FrontRows(c, paint.Time(c), 0x5e2410, 0x35130c)
	}
	const corner engine.Shape = "M318 226h16V420H318Z"
	const lines engine.Shape = "M976 258Q640 272 326 250Q150 268 120 330M976 310Q640 324 326 304Q170 330 120 402" +
		"M976 362Q640 376 326 358Q190 394 120 474"
	const post engine.Shape = "M98 310q20-12 40 0V516q-20 12-40 0z"
	c.StrokeShape(corner, engine.Ink, 6)
	c.FillShape(corner, 0x8f1630)
	c.StrokeShape(lines, engine.Ink, 13)
	c.StrokeShape(lines, 0xffe9c2, 7)
	c.StrokeShape(post, engine.Ink, 7)
	c.FillShape(post, 0xe5233d)
	c.FillShape("M98 310l12-5V521l-12-5zM98 364h40v5H98zM98 436h40v5H98z", paint.Shade)
}

func paintHeatwave(c *engine.Canvas) {
	const amber, dusk engine.Color = 0xffa12e, 0x2a0c08
	paint.Sky(c, dusk, 0x8a3510)
	for row := range 6 {
		depth := float64(row)
		heads := dusk.Mix(amber, 0.2+0.05*depth)
		paint.CrowdRow(c, 120+depth*(23+2*depth), 11+1.5*depth, heads, heads.Mix(dusk, 0.4))
	}
	c.Glow(400, 240, 480, 280, amber.Alpha(0.6))
	for x := 120.0; x < paint.Right; x += 180 {
		paint.Swung(c, paint.Beam, geom.V(x, 92), (x-400)/800, engine.Gold.Alpha(0.09))
		c.Glow(x, 92, 70, 54, engine.Gold.Alpha(0.8))
		c.Circle(x, 92, 13, 0xfff6d8)
	}
	paint.Ground(c, 0xd9994f, 0x7a3c1c)
	c.Glow(400, 468, 420, 76, engine.Color(0xfff0c2).Alpha(0.7))
	paint.Band(c, paint.Horizon-8, 10, 0x5e2410)
	paint.Vignette(c)
}
