package frame

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Inspect shows the inspector the last fault.
func (f *Frame) Inspect(c *engine.Canvas) {
	c.Notes("Run").Add("last fault", "#", cmp.Or(f.Faults.Latest(), "none yet"))
}
