package beatboxer

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// concert is two fighters on a stage between stacks of speakers. It leaves the
// middle clear.
type concert struct {
	left, right art.Fighter
	theme       int     // which colour the lights are
	beats       float64 // since the music began; the speakers pump to it
	leftLit     bool    // who has the spotlight
	sign        string  // on the screen at the back
}

func (g *gig) draw(c *engine.Canvas) {
	show := concert{
		theme: g.Round,
		left:  g.Fighter(art.Player(c), 180),
		right: g.Partner(art.Rival(c, art.Viper)),
	}
	if g.step > 0 && g.Now() >= g.start {
		show.beats = float64(g.Now()-g.start) / float64(2*g.step)
		bar := int(show.beats) / 4
		show.leftLit = bar%2 == 0
		if bar > 0 && bar <= 2*g.tracks[g.Round].Phrases() {
			show.sign = [...]string{"YOUR TURN", "LISTEN"}[bar%2]
		}
	}
	show.draw(c)
	g.DrawHighway(c)
}

// draw paints the scene. It places the fighters itself.
func (s concert) draw(c *engine.Canvas) {
	const size, leftX, rightX = 0.8, 225, 735
	color := [...]engine.Color{0x35f0a0, 0xffb43a, 0xff4d5e}[s.theme%3]
	c.Backdrop("concert", paintConcert)
	if !c.Viewer.HighContrast {
		s.drawLights(c, color)
		spot := geom.V(rightX, -10)
		if s.leftLit {
			spot.X = leftX
		}
		paint.Scaled(c, paint.Beam, spot, geom.V(1.3, 1.03), engine.White.Alpha(0.14))
	}
	c.Text(s.sign, paint.Centre, 136, engine.TextStyle{Size: 38, Color: color, Outline: true, MaxWidth: 230})
	for i, fighter := range [...]art.Fighter{s.left, s.right} {
		c.Save()
		c.Translate([...]float64{leftX, rightX}[i]-fighter.Boxer.X.Float()*size, art.Floor*(1-size))
		c.Scale(size, size)
		fighter.Draw(c)
		c.Restore()
	}
	art.NeonClub.DrawFront(c)
}

// drawLights paints the level meters and the speakers' cones.
func (s concert) drawLights(c *engine.Canvas, color engine.Color) {
	const meters engine.Shape = "M-316 0v-70h30V0M-276 0v-120h30V0M-236 0v-90h30V0M-196 0v-150h30V0M-156 0v-110h30V0" +
		"M-116 0v-60h30V0M316 0v-70h-30V0M276 0v-120h-30V0M236 0v-90h-30V0M196 0v-150h-30V0M156 0v-110h-30V0" +
		"M116 0v-60h-30V0"
	_, phase := math.Modf(s.beats)
	pump := 1 - geom.EaseOut(phase)
	if c.Viewer.Still {
		pump = 0
	}
	paint.Scaled(c, meters, geom.V(paint.Centre, 336), geom.V(1, 1+0.35*pump), color.Alpha(0.4))
	c.BeginPath()
	for _, x := range [...]float64{62, 898} {
		paint.Dot(c, x, 250)
		paint.Dot(c, x, 370)
	}
	c.Stroke(color, 50+14*pump)
	c.Stroke(0x1a1c26, 40+12*pump)
}

func paintConcert(c *engine.Canvas) {
	const truss, cabinet engine.Color = 0x46506b, 0x23262f
	paint.Sky(c, 0x05070d, 0x0d1f2b)
	c.Rect(150, 100, 660, 244, 0x071218)
	c.Glow(paint.Centre, 300, 400, 220, engine.Color(0x1fb5a0).Alpha(0.3))
	c.StrokeShape("M150 100h660v244H150zM-16 76H976M-16 92H976", truss, 5)
	for x := 105.0; x < paint.Right; x += 150 {
		c.Glow(x, 88, 44, 36, engine.Color(0xfff3c9).Alpha(0.5))
		c.Circle(x, 86, 10, 0xfff3c9)
	}
	paint.Ground(c, 0x2b3547, 0x10141f)
	paint.Boards(c, 70, engine.Ink.Alpha(0.4))
	c.Glow(225, 474, 170, 40, engine.White.Alpha(0.3))
	c.Glow(735, 474, 170, 40, engine.White.Alpha(0.3))
	for _, x := range [...]float64{62, 898} {
		c.RoundRect(x-44, 130, 88, 60, 6, cabinet)
		c.Stroke(truss, 4)
		c.Ellipse(x, 160, 28, 14, engine.Black)
		for _, y := range [...]float64{250, 370} {
			c.RoundRect(x-58, y-58, 116, 116, 8, cabinet)
			c.Stroke(truss, 4)
			c.Circle(x, y, 46, engine.Black)
			c.Stroke(0x7b86a3, 4)
		}
	}
}
