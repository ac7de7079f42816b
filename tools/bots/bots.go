// Package bots plays a game with no browser, through the same input as a
// player, so that a test can ask whether it can be won.
//
// [Play] runs one [Trial] with one [Player]. [BySight], [ByEar] and
// [ByCaptions] give the stock players for any game on a kit, and [Random],
// [Mashing] and [Holding] give players that should lose. The trial's [Skill]
// sets how late a player notices things, and how often it chooses wrongly.
//
// A [Strategy] plays without paying attention, and should lose too.
//
// A game with no kit, or with a twist that the stock bots cannot know, brings a
// bot of its own to [Watching], [Listening] and [Reading]. The least is
// [Answers]. The rest are a [Watcher], a [Listener] or a [Reader], which can
// wrap the stock one.
package bots

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// Player is one way of playing: by sight, by ear, by the captions or blindly.
// It lasts for one run.
type Player interface {
	// connect chooses the assists, and the outputs that the player perceives.
	connect(game engine.Definition, options *headless.Options, hands *hands)
	// act runs after each frame.
	act(hands *hands)
}

// Trial is the conditions of one run.
type Trial struct {
	Seed  uint64
	Level engine.Level
	Skill Skill
	Limit engine.Millis // of play, after which the run is left unfinished; zero for twenty minutes
	// Until, if set, also leaves the run once it reports true.
	Until func(engine.Result) bool
	// Adjust, if set, changes the settings that the player has chosen.
	Adjust func(*engine.Assists)
	// Effort, if set, charges for each tap, as on a device that is slower than keys.
	Effort func(engine.Action) Effort
	// Sent, if set, is told of each press, release and tap.
	Sent func(Stroke)
	// After, if set, is handed the session once the run is over or left.
	After func(*headless.Player)
}

// Effort is what one press costs.
type Effort struct {
	Hand  int           // 0 or 1; each makes one press at a time
	Takes engine.Millis // from the bot's decision, or the beat that it aims at, until the game has it
	Rest  engine.Millis // after that, until the hand can begin another
}

const usualLimit = 20 * 60 * engine.Second

// Play runs one trial and returns what the player achieved.
func Play(game engine.Definition, trial Trial, player Player) engine.Result {
	options := headless.Options{Seed: trial.Seed, Level: trial.Level}
	hands := &hands{sent: trial.Sent, effort: trial.Effort, skill: trial.Skill}
	hands.rand = engine.NewRand(^trial.Seed).Split()
	player.connect(game, &options, hands)
	if trial.Adjust != nil {
		trial.Adjust(&options.Assists)
	}

	if trial.After == nil {
		options.Platform.Surface = blank{}
	}
	if newGame := game.New; options.Platform.Tag == nil && trial.After == nil {
		game.New = func(run *engine.Run) engine.Game { return undrawn{newGame(run)} }
	}
	session := headless.New(game, options)
	hands.session = session
	session.Hit(engine.Start)
	for played := engine.Millis(0); played < cmp.Or(trial.Limit, usualLimit) && !session.State().Over(); {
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
