package heavybag

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// inspect shows the pendulum, and the windows round its beat.
func (g *game) inspect(c *engine.Canvas) {
	const milli = radian / engine.One // so that an angle reads in radians
	notes := c.Notes("Pendulum")
	notes.Add("angle", "# radians", engine.Fixed(g.bag.angle)/milli)
	notes.Add("swing", "#; it hurts from #, and rings at #",
		engine.Fixed(g.height)/milli, harmfulSwing/milli, bellSwing/milli, engine.GaugeOf(g.height, bellSwing))
	due, wait := "due in #", g.beat-g.Run.Now()
	if g.punched {
		due, wait = "none until the bag comes back", 0
	}
	notes.Add("punch", due, wait, engine.GaugeOf(wait, g.spec().period/2))
	notes.Add("windows", "jab ±#, cross ±#, hook ±#",
		g.window(combat.Jab), g.window(combat.Cross), g.window(combat.Hook))
	g.Frame.Inspect(c)
}
