package cornercoach

import (
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// inspect gives away the rival's plan, and shows the bout that the plans make.
func (g *game) inspect(c *engine.Canvas) {
	notes, theirs := c.Notes("Plans"), g.plans[combat.Opponent]
	notes.Add("theirs", theirs.describe())
	notes.Add("beaten by", theirs.counter().describe())
	notes.Add("to spare", "misreads: #", g.spare)
	g.bout.Inspect(c)
	if mind := g.minds[combat.Opponent]; mind != nil {
		mind.Inspect(c.Notes("Opponent"))
	}
	g.Frame.Inspect(c)
}

func (p plan) describe() string { return "guard " + p.guard.String() + ", aim " + p.aim.String() }
