package lastonestanding

import (
	"math"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// queue is people waiting their turn on the pavement, to the right of a fight.
type queue struct{ waiting []waiter }

// A waiter is painted once, as a cutout, since a live figure costs over a
// hundred calls.
type waiter struct {
	layer engine.Layer
	paint func(*engine.Canvas, engine.Color)
}

// join adds a person to the back of the queue.
func (q *queue) join(person art.Person) {
	const pavement, size = 418, 0.56
	q.waiting = append(q.waiting, waiter{
		layer: engine.Layer{Name: "waiting " + person.Name(), X: -80, Y: pavement - 210, Width: 140, Height: 220},
		paint: func(c *engine.Canvas, _ engine.Color) {
			boxer := combat.NewBoxer(1)
			boxer.Facing = -1
			c.Translate(0, pavement-size*art.Floor)
			c.Scale(size, size)
			art.Fighter{Look: person.Look().Dimmed(0.5), Boxer: &boxer, Bystander: true}.Draw(c)
		},
	})
}

// draw paints the next few, from the one numbered first. The queue is a ring.
func (q *queue) draw(c *engine.Canvas, first int) {
	const shown, front, spacing = 4, 706, 74
	for place := shown - 1; place >= 0; place-- {
		next := &q.waiting[(first+place)%len(q.waiting)]
		c.Save()
		c.Nudge(float64(front+place*spacing), -4*math.Abs(math.Sin(paint.Time(c)*4+float64(place))))
		c.Cutout(next.layer, next.paint)
		c.Restore()
	}
}
