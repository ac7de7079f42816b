package rooftoprumble

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	roofBack  = 366 // where the Rooftop's parapet begins
	roofFront = 512 // where the roof ends, and the wall below it begins
)

// drawRoofEdges cuts the Rooftop's roof away outside left and right, and shows
// the drop. Draw it between the venue's back and the fighters.
func drawRoofEdges(c *engine.Canvas, left, right float64) {
	c.Cutout(paint.Strip("the drop", 0, roofBack, paint.Bottom), paintDrop)
	c.Save()
	c.Clip(left, roofBack, right-left, paint.Bottom-roofBack)
	c.Cutout(paint.Strip("the roof", 0, roofBack, paint.Bottom), paintRoof)
	c.Restore()
	drawBrokenEdge(c, left, -1)
	drawBrokenEdge(c, right, 1)
}

// paintDrop carries the towers on down, into the glow of the streets.
func paintDrop(c *engine.Canvas, _ engine.Color) {
	c.Gradient(paint.Left, roofBack, paint.Width, paint.Bottom-roofBack, 0x4d2468, 0xff8a5c)
	rand := engine.NewRand(7)
	for x := paint.Left; x < paint.Right; x += 62 {
		top := float64(rand.Between(400, 490))
		c.Gradient(float64(x), top, 44, paint.Bottom-top, 0x1d1240, 0x6b2c62)
		c.BeginPath()
		for y := top + 10; y < paint.Bottom; y += 14 {
			paint.Dot(c, float64(x+8+14*rand.Below(3)), y)
		}
		c.Stroke(0xf5b56b, 4)
	}
}

func paintRoof(c *engine.Canvas, _ engine.Color) {
	paint.Band(c, roofBack, paint.Horizon-roofBack, 0x2c1b52)
	paint.Band(c, roofBack, 9, 0x7a4585)
	paint.Ground(c, 0x6c4a86, 0x3d2a60)
	paint.Boards(c, 130, engine.Ink.Alpha(0.3))
	c.Glow(paint.Centre, 450, 380, 70, engine.Color(0xff9a6b).Alpha(0.45))
	paint.Band(c, roofFront, paint.Bottom-roofFront, 0x190f30)
	paint.Band(c, roofFront, 7, 0x9a68a0)
}

// drawBrokenEdge draws one end of the roof, and the bricks that fall from it.
func drawBrokenEdge(c *engine.Canvas, x, outwards float64) {
	const (
		broken engine.Shape = "M-4 364H8v20h-6v18h10v22H3v20h8v24H2v22h10v26H4v44H-4Z"
		stripe engine.Shape = "M-22 408h14v12h-14zM-22 434h14v12h-14zM-22 460h14v12h-14zM-22 486h14v12h-14z"
		bricks              = 3
	)
	c.Save()
	c.Translate(x, 0)
	c.Scale(outwards, 1)
	c.FillShape(broken, 0x120b26)
	c.FillShape(stripe, engine.Gold)
	for brick := range bricks {
		_, fallen := math.Modf(paint.Time(c)*0.8 + float64(brick)/bricks + outwards/8 + 1)
		c.Rect(6+fallen*float64(14+12*brick), float64(380+36*brick)+180*fallen*fallen, 14, 9, 0x120b26)
	}
	c.Restore()
}

// plummet drops a boxer who is down out of sight.
func plummet(_ combat.Side, fighter art.Fighter) art.Fighter {
	if fighter.Boxer.Phase == combat.Down {
		fallen := fighter.Boxer.Progress()
		fighter.Lift = -300 * fallen * fallen
	}
	return fighter
}
