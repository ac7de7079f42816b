package eye

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

// jogger moves as the nearest obstacle crosses the chalk mark.
type jogger struct{ obstacle closing }

func (b *jogger) See(glance Glance, hands Hands) {
	mark, _ := glance.Find("mark")
	obstacle, shown := glance.Find("obstacle")
	if !shown {
		return
	}
	moves := [...]engine.Action{art.Hydrant: engine.GuardHigh, art.HangingSign: engine.GuardLow, art.CrateStack: engine.Jab}
	if at, sure := b.obstacle.follow(glance.At, obstacle.X-mark.X); sure {
		hands.OnBeat(at, moves[obstacle.Value])
	}
}
