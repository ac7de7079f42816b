package art

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
)

// DrawPadWall paints a quilted wall, seen from straight in front.
func DrawPadWall(c *engine.Canvas) { c.Backdrop("pad wall", paintPadWall) }

func paintPadWall(c *engine.Canvas) {
	c.Cover(0x071a24)
	for y := -20.0; y < bottomEdge; y += 96 {
		for x := -44.0; x < rightEdge; x += 150 {
			c.RoundRect(x, y, 144, 90, 16, 0x12404f)
			c.Rect(x+14, y+7, 116, 5, engine.White.Alpha(0.1))
		}
	}
	c.Glow(centre, 260, 520, 260, neonBlue.Alpha(0.3))
	neon(c, "M70 110H890V430H70Z", neonBlue)
	vignette(c)
}

// DrawWallPad paints a pad with a share of its fuse left; with none it is dark.
func DrawWallPad(c *engine.Canvas, x, y, fuse float64, decoy bool) {
	face, mark := engine.Gold, engine.SignStar
	if fuse == 0 {
		face, mark = 0x3a5668, engine.SignDot
	} else if decoy {
		face, mark = 0xe5233d, engine.SignCross
	}
	c.Circle(x, y+10, 108, engine.Ink.Alpha(0.5))
	c.Circle(x, y, 102, 0x1c2738)
	c.Stroke(0x8fa9bd, 4)
	c.Circle(x, y, 78, face.Mix(engine.Ink, 0.35))
	c.Stroke(engine.Ink, 6)
	c.Circle(x-4, y-6, 67, face)
	c.Stamp(mark, x, y, 1.8, face.Mix(engine.White, 0.7))
	if fuse > 0 {
		end := 2*math.Pi*fuse - math.Pi/2
		c.BeginPath()
		c.Arc(x, y, 90, -math.Pi/2, end)
		c.Stroke(face, 9)
		c.Stamp(engine.SignBurst, x+90*math.Cos(end), y+90*math.Sin(end), 0.6, engine.White)
	}
}

// DrawOwnGlove paints the player's glove as the player sees it: on side -1 or
// 1, and a share of the way from rest to a place.
func DrawOwnGlove(c *engine.Canvas, side, x, y, reach float64) {
	look, rest := Player(c), vec{centre + side*140, 490 + 5*math.Sin(sceneryTime(c)*5+side)}
	at, size := rest.towards(vec{x, y}, smooth(reach)), mix(2.3, 1.7, smooth(reach))
	shoulder := vec{centre + side*230, 680}
	c.Line(shoulder.x, shoulder.y, at.x, at.y, engine.Ink, 56)
	c.Stroke(look.Skin, 44)
	c.Save()
	c.Translate(at.x, at.y)
	c.Rotate(at.minus(shoulder).angle())
	c.Scale(size, size*side)
	c.StrokeShape(glove, engine.Ink, outlineWidth)
	c.FillShape(gloveHide, look.Gloves)
	c.FillShape(gloveCuff, look.Trim)
	c.FillShape(gloveShade, shade)
	c.FillShape(gloveShine, light)
	c.Restore()
}
