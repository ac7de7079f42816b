// Package career is the climb from the gym to the world title: twelve contenders
// in three circuits, and before each bout a camp of short sets from a site's games.
//
// Start with schedule.go, which says who is next, and camp.go, which says what to train.
package career

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
)

// fewestGames is the least from which camps can differ.
const fewestGames = 6

// climb is the career that one site's games make.
type climb struct{ drills []drill }

// New returns the career for a site's games, or nil if too few of them can fill a camp.
func New(games []engine.Definition) campaign.Campaign {
	c := &climb{}
	for _, game := range games {
		if game.Name == campaign.Name {
			return nil // the site has one of its own
		}
		if game.Medals.Silver > 0 {
			c.drills = append(c.drills, drillFor(game))
		}
	}
	if len(c.drills) < fewestGames {
		return nil
	}
	return c
}

// Step returns the bout, or a set of the present camp, or nil.
func (c *climb) Step(shelf campaign.Shelf, game string) campaign.Step {
	if game == campaign.Name {
		return &bout{career: c, shelf: shelf}
	}
	p := read(shelf.Read())
	camp := c.camp(p)
	at := slices.IndexFunc(camp, func(s set) bool { return s.game.Name == game })
	if at < 0 {
		return nil
	}
	return &training{career: c, shelf: shelf, began: p, set: camp[at], number: at + 1, of: len(camp)}
}
