package art

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// inspect shows the state that a fighter's pose comes from: their phase and
// its timer, and the reach of their punch, or of a jab if they have none.
func (f Fighter) inspect(c *engine.Canvas) {
	b := f.Boxer
	label, y := "left boxer", float64(Floor-30)
	if b.Facing < 0 {
		label, y = "right boxer", Floor-4
	}
	doing := b.Phase.String()
	if b.Punch != combat.NoPunch {
		doing = b.Punch.Spec().Name + " " + doing
	}
	spec := max(b.Punch, combat.Jab).Spec()
	reach := spec.Name + " reach " + strconv.Itoa(spec.Reach.Whole())

	c.Note(label, doing+", "+b.Timer.String()+" left, "+reach)
	c.Measure(reach, b.X.Float(), b.X.Float()+f.facing()*spec.Reach.Float(), y)
}
