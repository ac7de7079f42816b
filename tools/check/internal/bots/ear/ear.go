// Package ear holds the listening bots: one for each game, playing by sound
// and speech alone.
//
// A bot here is given [Heard] values, which are plain data, and [Keys], which
// can only tap. It has no way to reach the game, its picture or its HUD.
package ear

import (
	"maps"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Heard is one sound or one spoken message.
type Heard struct {
	Cue    engine.Cue
	Pitch  int
	Pan    engine.Percent
	Speech string
	At     engine.Millis // when it sounded; the bot learns of it 350 to 450 ms later
}

// Keys is all that a listening bot can do.
type Keys interface {
	Now() engine.Millis
	// Tap presses a key that the bot had time to think about.
	Tap(action engine.Action)
	// Hurry taps the key the bot meant, or one time in ten one of the others.
	Hurry(meant engine.Action, others ...engine.Action)
	// OnBeat taps at a moment the bot has anticipated, give or take 40 ms.
	OnBeat(at engine.Millis, action engine.Action)
}

// Bot plays one run.
type Bot interface {
	Hear(heard Heard, keys Keys)
	// Act is called in every frame, for what is not an answer to a sound.
	Act(keys Keys)
}

type roster map[string]func() Bot

// For returns a new bot for the named game, or nil if there is none.
func For(game string) Bot {
	all := roster{}
	for _, kit := range []roster{
		duelBots(),
		targetBots(),
		defenceBots(),
		sequenceBots(),
		engineBots(),
		rhythmBots(),
	} {
		maps.Copy(all, kit)
	}
	if newBot := all[game]; newBot != nil {
		return newBot()
	}
	return nil
}
