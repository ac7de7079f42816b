package roadwork

import "github.com/boxingarcade/boxingarcade/engine"

// inspect shows the times that the street is made of.
func (g *game) inspect(c *engine.Canvas) {
	notes, length := c.Notes("Street"), g.moveTime()
	notes.Add("move", "# left of #", g.moveLeft, length, engine.GaugeOf(g.moveLeft, length))
	notes.Add("windows", "perfect ±# from its middle, good ±#",
		engine.Scale(length, perfectShare), engine.Scale(length, goodShare))
	if g.passed < perStreet {
		next := &g.obstacles[g.passed]
		away := next.due - g.Run.Now()
		notes.Add("obstacle", "wants # in #", answers[next.hazard].action.String(), away,
			engine.GaugeOf(away, longestGap))
		notes.Add("meets it", "# from the middle of the move", g.off(next))
	}
	g.Frame.Inspect(c)
}
