package overlay

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
)

// rememberDaily lets the lobby show that a run beat the daily challenge.
func (g *gamePage) rememberDaily(result engine.Result) {
	if c, set := g.scoreToBeat(); set && challenge.BeatsDaily(c, result) {
		g.page.SaveDaily(c.Daily, g.def.Name, result)
	}
}
