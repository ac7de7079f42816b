package quickdraw

import "github.com/boxingarcade/boxingarcade/engine"

// inspect shows the wait that the player cannot see.
func (g *game) inspect(c *engine.Canvas) {
	now, left := "presses do nothing", engine.Millis(0)
	switch g.part {
	case waiting:
		now, left = "a bell, true or false, rings in #", g.left
	case drawing:
		now, left = "the rival draws in #", g.left
	}
	notes := c.Notes("Stand-off")
	notes.Add("now", now, left, engine.GaugeOf(left, longestWait))
	notes.Add("window", "# from the bell", g.toBeat)
	g.Frame.Inspect(c)
}
