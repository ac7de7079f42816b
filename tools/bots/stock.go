package bots

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// BySight returns the stock player that reads the tags in a game's picture,
// its HUD and its captions. It panics if the game is on no kit.
func BySight(game engine.Definition) Player { return Watching(WatcherFor(game)) }

// ByEar returns the stock player that hears a game's cues. It panics if the
// game is on no kit.
func ByEar(game engine.Definition) Player { return Listening(ListenerFor(game)) }

// ByCaptions returns the stock player that reads only a game's captions. It
// panics if the game is on no kit.
func ByCaptions(game engine.Definition) Player { return Reading(ReaderFor(game)) }

// WatcherFor returns the bot that [BySight] plays with.
func WatcherFor(game engine.Definition) Watcher {
	switch game.Kit {
	case "duel":
		return Sighted(&duellist{})
	case "defence":
		return Glancing(&defenceListener{slips: !hasControl(game, engine.GuardHigh)})
	case "target":
		return &targetWatcher{lanes: lanesOf(game)}
	case "rhythm":
		return &noteWatcher{moves: movesOf(game)}
	case "sequence":
		return &cardWatcher{answers: keysOf(game), answered: -1}
	}
	panic(noStockBot(game))
}

// ListenerFor returns the bot that [ByEar] plays with.
func ListenerFor(game engine.Definition) Listener {
	switch game.Kit {
	case "duel":
		return &duellist{}
	case "defence":
		return defenceListenerFor(game)
	case "target":
		return targetListenerFor(game)
	case "rhythm":
		return rhythmListenerFor(game)
	case "sequence":
		return &callListener{moves: calledMoves(game), waits: hasCue(game, sequence.YourTurn)}
	}
	panic(noStockBot(game))
}

// ReaderFor returns the bot that [ByCaptions] plays with.
func ReaderFor(game engine.Definition) Reader {
	switch game.Kit {
	case "target":
		return newLaneReader(game)
	case "sequence":
		return &cardReader{game: game, waits: hasCue(game, sequence.YourTurn)}
	}
	return Captioned(ListenerFor(game))
}

func noStockBot(game engine.Definition) string {
	return game.Name + " is on no kit, so no stock bot knows it: give bots.Answers to Watching, Listening and Reading"
}

func keysOf(game engine.Definition) (keys []engine.Action) {
	for _, control := range game.Controls {
		keys = append(keys, control.Action)
	}
	return keys
}

func hasControl(game engine.Definition, action engine.Action) bool {
	return slices.Contains(keysOf(game), action)
}

func hasCue(game engine.Definition, wanted engine.Cue) bool {
	return slices.ContainsFunc(game.Cues, func(spec engine.CueSpec) bool { return spec.Cue == wanted })
}
