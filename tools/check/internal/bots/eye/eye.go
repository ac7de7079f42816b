// Package eye holds the attentive bots: one for each game, playing by what is
// on the screen, with captions on and no sound.
package eye

import (
	"maps"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Glance is one frame as it was drawn. A bot sees it 200 to 300 ms later.
type Glance struct {
	At       engine.Millis
	Tags     []engine.Tag // what the game and the engine named as they drew
	Captions []Caption    // that appeared in this frame
	HUD      map[string]engine.Reading
}

// Caption is one line of captions.
type Caption struct {
	Cue  engine.Cue
	Text string
}

// Find returns the first thing in the picture with this name.
func (g Glance) Find(name string) (engine.Tag, bool) {
	index := slices.IndexFunc(g.Tags, func(tag engine.Tag) bool { return tag.Name == name })
	if index < 0 {
		return engine.Tag{}, false
	}
	return g.Tags[index], true
}

// Hands is all that an attentive bot can do.
type Hands interface {
	Now() engine.Millis
	Tap(action engine.Action)
	// OnBeat taps at a moment the bot has anticipated, give or take 40 ms.
	OnBeat(at engine.Millis, action engine.Action)
	// Hold keeps these actions down, and lets go of any others it was holding.
	Hold(actions ...engine.Action)
	// Click taps the stage.
	Click(x, y float64)
}

// Bot plays one run. It sees every frame, in order.
type Bot interface {
	See(glance Glance, hands Hands)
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
