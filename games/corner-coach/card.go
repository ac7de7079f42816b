package cornercoach

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

const (
	planCardLeft, planCardTop     = 278, 392
	planCardWidth, planCardHeight = 144, 112
	planCardSpacing               = 151 // the last stops short of the pause button
)

// planCard is one of four plans that lie along the small hall's apron.
type planCard struct {
	place      int // from 0, at the left
	key        string
	guard, aim combat.Height
	best       bool // ticked
	faded      bool // one that was not chosen
}

func (p planCard) left() int { return planCardLeft + p.place*planCardSpacing }

// holds reports whether a point is on the card.
func (p planCard) holds(at engine.Point) bool {
	x, y := at.X-p.left(), at.Y-planCardTop
	return x >= 0 && x < planCardWidth && y >= 0 && y < planCardHeight
}

// draw paints the card: its key, where to guard and where to hit.
func (p planCard) draw(c *engine.Canvas) {
	const middle, widest = planCardWidth / 2, planCardWidth - 12
	c.Save()
	c.Translate(float64(p.left()), planCardTop)
	paint.Outlined(c, "M0 0h144v112H0z", 0xf7efd6)
	c.Rect(0, 0, planCardWidth, 34, 0x2c2438)
	paint.Lettering(c, p.key, middle, 18, 27, widest, engine.Gold)
	guard := [...]string{combat.High: "Guard HIGH", combat.Low: "Guard LOW"}[p.guard]
	aim := [...]string{combat.High: "Hit HEAD", combat.Low: "Hit BODY"}[p.aim]
	paint.Lettering(c, guard, middle, 56, 27, widest, 0x14479e)
	paint.Lettering(c, aim, middle, 91, 27, widest, 0xb01c2e)
	if p.faded {
		c.Rect(0, 0, planCardWidth, planCardHeight, engine.Ink.Alpha(0.72))
	}
	if p.best {
		c.Stamp(engine.SignCheck, planCardWidth-24, -4, 1.5, 0x6bff95)
	}
	c.Restore()
}
