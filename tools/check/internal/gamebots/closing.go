package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// A gap must be watched for this long before its pace can be judged.
const leastWatched engine.Millis = 200

// closing follows a gap that shrinks steadily, to tell when it will shut. A
// gap that grows is a new one.
type closing struct {
	since       engine.Millis
	first, last float64
	called      bool
}

// follow reports the moment once for each gap, as late as the player can leave it.
func (c *closing) follow(now engine.Millis, gap float64, skill bots.Skill) (shuts engine.Millis, sure bool) {
	if gap > c.last || c.since == 0 {
		*c = closing{since: now, first: gap}
	}
	c.last = gap
	if c.called || gap == c.first || now-c.since < leastWatched {
		return 0, false
	}
	left := engine.Millis(gap * float64(now-c.since) / (c.first - gap))
	c.called = left <= skill.Foresight()
	return now + left, c.called
}
