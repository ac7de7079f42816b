package art

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

const (
	planCardLeft, planCardTop     = 278, 392
	planCardWidth, planCardHeight = 144, 112
	planCardSpacing               = 151 // the last stops short of the pause button
)

// PlanCard is one of four plans that lie along the small hall's apron.
type PlanCard struct {
	Place      int // from 0, at the left
	Key        string
	Guard, Aim combat.Height
	Best       bool // ticked
	Faded      bool // one that was not chosen
}

func (p PlanCard) left() int { return planCardLeft + p.Place*planCardSpacing }

// Holds reports whether a point is on the card.
func (p PlanCard) Holds(at engine.Point) bool {
	x, y := at.X-p.left(), at.Y-planCardTop
	return x >= 0 && x < planCardWidth && y >= 0 && y < planCardHeight
}

// Draw paints the card: its key, where to guard and where to hit.
func (p PlanCard) Draw(c *engine.Canvas) {
	const middle, widest = planCardWidth / 2, planCardWidth - 12
	c.Save()
	c.Translate(float64(p.left()), planCardTop)
	cutOut(c, "M0 0h144v112H0z", 0xf7efd6)
	c.Rect(0, 0, planCardWidth, 34, 0x2c2438)
	sign(c, p.Key, middle, 18, 27, widest, engine.Gold)
	sign(c, [...]string{combat.High: "Guard HIGH", combat.Low: "Guard LOW"}[p.Guard], middle, 56, 27, widest, 0x14479e)
	sign(c, [...]string{combat.High: "Hit HEAD", combat.Low: "Hit BODY"}[p.Aim], middle, 91, 27, widest, 0xb01c2e)
	if p.Faded {
		c.Rect(0, 0, planCardWidth, planCardHeight, engine.Ink.Alpha(0.72))
	}
	if p.Best {
		c.Stamp(engine.SignCheck, planCardWidth-24, -4, 1.5, 0x6bff95)
	}
	c.Restore()
}
