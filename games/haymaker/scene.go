package haymaker

import (
	"math"
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/geom"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// strikerStand is the x at which a boxer can hit a highStriker.
const strikerStand = 410

const (
	strikerPadX  = 560
	strikerX     = 668
	strikerBellY = 112
	// strikerFlight is how long the puck takes to get to its highest.
	strikerFlight engine.Millis = 600
)

// highStriker is the fairground's test of strength: a pad, a tower and a bell.
type highStriker struct {
	struckAt engine.Millis
	height   engine.Percent // of the way to the bell that the puck gets

	prizes []string
}

func (s *stall) draw(c *engine.Canvas) {
	s.tower.draw(c, s.Now(), s.Fighter(art.Player(c), strikerStand), s.Wins())
	s.DrawGauges(c, 54, engine.Jab, "FEET", "HIPS", "FIST")
}

// newHighStriker returns one that stands beside a board of these prizes, the
// least first.
func newHighStriker(prizes []int) highStriker {
	var h highStriker
	for _, prize := range prizes {
		h.prizes = append(h.prizes, strconv.Itoa(prize))
	}
	return h
}

// pad returns where the punch lands.
func (highStriker) pad() engine.Point { return engine.Point{X: strikerPadX, Y: art.HeadY} }

// atTheTop returns an event at the bell, due when a puck struck now is at its highest.
func (highStriker) atTheTop(cue engine.Cue) engine.Event {
	return engine.Event{
		Cue: cue, In: strikerFlight,
		At:        engine.Point{X: strikerX, Y: strikerBellY},
		CalloutAt: engine.Point{X: strikerX + 150, Y: strikerBellY + 20},
	}
}

// draw paints the whole scene at a game time. It marks the prize reached,
// counting from 1.
func (h highStriker) draw(c *engine.Canvas, now engine.Millis, boxer art.Fighter, reached int) {
	const lowest, highest, lamps = 430.0, 150.0, 8
	flight := float64(now-h.struckAt) / float64(strikerFlight)
	height := float64(h.height) / 100 * max(flight*(2-flight), 0)
	art.Fairground.DrawBack(c)

	const tower engine.Shape = "M634 446L642 132H694L702 446Z"
	const plinth engine.Shape = "M574 484V452q0-10 10-10H726q10 0 10 10v32z"
	c.Ellipse(655, art.Floor+6, 104, 13, engine.Ink.Alpha(0.4))
	c.StrokeShape("M602 446V230", engine.Ink, 22)
	c.StrokeShape("M602 446V230", 0x9aa6bd, 13)
	c.StrokeShape(tower+plinth, engine.Ink, 9)
	c.FillShape(tower, 0xfff0cf)
	c.FillShape(plinth+"M640 210L642 132H694L696 210Z", 0xd9363e)
	c.FillShape("M638 290L640 210H696L698 290Z", 0xff9f1c)
	c.FillShape("M636 368L638 290H698L700 368Z", engine.Gold)
	c.FillShape("M634 446L642 132h10L646 446ZM574 472H736v12H574z", paint.Shade)
	c.Line(strikerX, highest-10, strikerX, lowest+8, engine.Ink, 6)
	paint.Lettering(c, "TRY YOUR MIGHT", 655, 459, 16, 146, 0xfff0cf)
	for _, lit := range [...]bool{false, true} {
		c.BeginPath()
		for i := range lamps {
			if share := (float64(i) + 0.5) / lamps; share < height == lit {
				paint.Dot(c, strikerX-44+7*share, geom.Mix(lowest, highest, share))
				paint.Dot(c, strikerX+44-7*share, geom.Mix(lowest, highest, share))
			}
		}
		c.Stroke(engine.Ink, 15)
		if c.Stroke(0x8a6a3f, 9); lit {
			c.Stroke(engine.White, 11)
		}
	}
	c.Stamp("M-19-9H19V9H-19Z", strikerX, geom.Mix(lowest, highest, height), 1, 0x27d8f5)

	ringing := 0.0
	if h.height >= 100 && flight > 1 {
		ringing = 0.4 * math.Sin(flight*16) * geom.Unit(3-flight)
	}
	c.Save()
	c.Translate(strikerX, strikerBellY)
	c.Rotate(ringing)
	c.Stamp(engine.SignBell, 0, 0, 1.7, engine.Gold)
	c.Restore()

	recoil := 0.0
	if h.height > 0 {
		recoil = 16 * geom.Unit(1-flight*2)
	}
	c.Ellipse(strikerPadX+18+recoil, art.HeadY, 30, 50, 0xd9363e)
	c.Stroke(engine.Ink, 5)
	c.Ellipse(strikerPadX+10+recoil, art.HeadY, 16, 31, 0xfff0cf)
	c.Ellipse(strikerPadX+8+recoil, art.HeadY, 7, 14, 0xd9363e)
	h.drawPrizes(c, reached)
	boxer.Draw(c)
	art.Fairground.DrawFront(c)
}

func (h highStriker) drawPrizes(c *engine.Canvas, reached int) {
	const x, bottom, row = 850, 420, 44
	top := bottom - row*float64(len(h.prizes))
	c.RoundRect(x-84, top-26, 168, bottom-top+56, 14, 0x5c1424)
	c.Stroke(engine.Gold, 4)
	paint.Lettering(c, "THE POT", x, top+2, 22, 140, engine.Gold)
	for i, prize := range h.prizes {
		y, color := bottom-row*float64(i), engine.Color(0xfff0cf)
		if i+1 == reached {
			c.Rect(x-76, y-19, 152, 38, engine.Gold)
			paint.Scaled(c, engine.SignRight, geom.V(x-58, y), geom.V(0.6, 0.6), engine.Ink)
			c.Tag("prize", x, y, reached)
			color = engine.Ink
		}
		paint.Lettering(c, prize, x+6, y, 32, 100, color)
	}
}
