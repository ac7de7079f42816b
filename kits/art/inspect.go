package art

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// inspect shows the state that a fighter's pose comes from: their phase and
// its timer, and the reach of their punch, or of a jab if they have none.
func (f Fighter) inspect(c *engine.Canvas) {
	if !c.Viewer.Inspecting || f.Bystander {
		return
	}
	b := f.Boxer
	label, y := "left boxer", float64(Floor-30)
	if b.Facing < 0 {
		label, y = "right boxer", Floor-4
	}
	b.Inspect(c.Notes("Boxers"), label)

	spec := max(b.Punch, combat.Jab).Spec()
	reach := spec.Name + " reach " + strconv.Itoa(spec.Reach.Whole())
	c.Measure(reach, b.X.Float(), b.X.Float()+f.facing()*spec.Reach.Float(), y)
}
