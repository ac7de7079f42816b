package bots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// mashGap is about as fast as a finger can keep tapping: eight a second.
const mashGap engine.Millis = 125

// unaware is a player that perceives nothing. It moves, then waits for as
// long as the move says.
type unaware struct {
	move func(hands *hands) (wait engine.Millis)
	next engine.Millis
}

func (*unaware) connect(engine.Definition, *headless.Options, *hands) {}

func (u *unaware) act(hands *hands) {
	if hands.Now() >= u.next {
		u.next = hands.Now() + u.move(hands)
	}
}

// Mashing taps one action as fast as it can, and keeps any others down.
func Mashing(action engine.Action, held ...engine.Action) Player {
	return &unaware{move: func(hands *hands) engine.Millis {
		hands.Hold(held...)
		hands.Tap(action)
		return mashGap
	}}
}

// Holding keeps one action down.
func Holding(action engine.Action) Player {
	return &unaware{move: func(hands *hands) engine.Millis {
		hands.Hold(action)
		return engine.Second
	}}
}

// Random makes about four moves a second. Four in five press one of the
// game's controls and hold it until the next; the rest tap the stage anywhere.
func Random(game engine.Definition) Player {
	const clicks engine.Percent = 20
	stage := game.StageSize()
	return &unaware{move: func(hands *hands) engine.Millis {
		hands.Hold()
		if rand := hands.rand; rand.Chance(clicks) {
			hands.Click(float64(rand.Below(stage.Width)), float64(rand.Below(stage.Height)))
		} else {
			hands.Hold(game.Controls[rand.Below(len(game.Controls))].Action)
		}
		return hands.rand.Span(100, 400)
	}}
}
