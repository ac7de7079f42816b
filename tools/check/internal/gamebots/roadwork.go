package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/roadwork"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// obstacleWatcher moves as the nearest obstacle crosses the chalk mark.
type obstacleWatcher struct{ obstacle closing }

func (b *obstacleWatcher) See(glance bots.Glance, hands bots.Hands) {
	mark, _ := glance.Find("mark")
	obstacle, shown := glance.Find("obstacle")
	if !shown {
		return
	}
	// The tag's value tells a hydrant, a hanging sign and a stack of crates apart.
	moves := [...]engine.Action{engine.GuardHigh, engine.GuardLow, engine.Jab}
	if at, sure := b.obstacle.follow(glance.At, obstacle.X-mark.X, hands.Skill()); sure {
		hands.OnBeat(at, moves[obstacle.Value], bots.Others(moves[obstacle.Value], moves[:]...)...)
	}
}

// obstacleListener answers each warning as soon as it knows it.
type obstacleListener struct{}

func (obstacleListener) Hear(heard bots.Heard, keys bots.Keys) {
	switch heard.Cue {
	case roadwork.Jump:
		keys.Hurry(engine.GuardHigh, engine.GuardLow, engine.Jab)
	case roadwork.Duck:
		keys.Hurry(engine.GuardLow, engine.GuardHigh, engine.Jab)
	case roadwork.Punch:
		keys.Hurry(engine.Jab, engine.GuardHigh, engine.GuardLow)
	}
}

func (obstacleListener) Act(bots.Keys) {}
