// Package bots plays games headless, through the same input as a player.
package bots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// Player is one way of playing: by ear, by eye, or by pressing blindly.
type Player interface {
	// connect chooses the assists, and the outputs that the player perceives.
	connect(options *headless.Options, hands *hands)
	// act runs after each frame.
	act(hands *hands)
}

// Trial is the conditions of one run.
type Trial struct {
	Seed  uint64
	Level engine.Level
	Limit engine.Millis // of play; the run is left unfinished after this
	// Until, if set, also leaves the run once it reports true.
	Until func(engine.Result) bool
	// Adjust, if set, changes the settings that the player has chosen.
	Adjust func(*engine.Assists)
	// Sent, if set, is told of each press, release and tap.
	Sent func(Stroke)
	// After, if set, is handed the session once the run is over or left.
	After func(*headless.Player)
}

// Play runs one trial and returns what the player achieved.
func Play(game engine.Definition, trial Trial, player Player) engine.Result {
	options := headless.Options{Seed: trial.Seed, Level: trial.Level}
	hands := &hands{sent: trial.Sent, rand: engine.NewRand(^trial.Seed).Split()}
	player.connect(&options, hands)
	if trial.Adjust != nil {
		trial.Adjust(&options.Assists)
	}

	if newGame := game.New; options.Platform.Tag == nil && trial.After == nil {
		game.New = func(run *engine.Run) engine.Game { return undrawn{newGame(run)} }
	}
	session := headless.New(game, options)
	hands.session = session
	session.Hit(engine.Start)
	for played := engine.Millis(0); played < trial.Limit && !session.State().Over(); {
		before := hands.Now()
		hands.deliver()
		session.Step()
		if session.State() != engine.Playing {
			continue
		}
		played += hands.Now() - before
		player.act(hands)
		if trial.Until != nil && trial.Until(session.Result()) {
			break
		}
	}
	if trial.After != nil {
		trial.After(session)
	}
	return session.Result()
}

// undrawn spares the cost of a picture that the player does not look at.
type undrawn struct{ engine.Game }

func (undrawn) Draw(*engine.Canvas) {}
