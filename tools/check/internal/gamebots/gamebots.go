// Package gamebots holds what the stock bots cannot know about the arcade's
// own games: the twists, and the games with no kit.
package gamebots

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/bots"
)

// own is the bots that a game needs in place of the stock ones. With a
// listener and no reader, the listener is given the captions.
type own struct {
	watcher  bots.Watcher
	listener bots.Listener
	reader   bots.Reader
}

func ownBots(game engine.Definition) own {
	switch game.Name {
	case "first-lesson":
		answering := &lessonListener{}
		watcher := &lessonWatcher{duellist: bots.Sighted(answering), answering: answering}
		return own{watcher, &lessonListener{}, newLessonReader()}
	case "counter-puncher":
		return own{watcher: bots.Sighted(newCounterListener(game)), listener: newCounterListener(game)}
	case "iron-guard":
		return own{listener: handsDownListener{bots.ListenerFor(game)}}
	case "last-moment":
		return own{watcher: &lateBlockWatcher{}}
	case "double-end-bag":
		return own{watcher: &rallyWatcher{}}
	case "weak-spot":
		return own{watcher: &plateWatcher{}}
	case "crate-crusher":
		return own{watcher: &crateWatcher{}}
	case "pad-panic":
		return own{watcher: &padWatcher{thrown: map[[2]int]engine.Millis{}}}
	case "beat-boxer":
		return own{listener: &tuneListener{}}
	case "punch-drunk":
		return own{
			listener: &laggingListener{Listener: bots.ListenerFor(game)},
			reader:   &laggingReader{Reader: bots.ReaderFor(game)},
		}
	case "quick-draw":
		return own{watcher: bots.Glancing(drawListener{}), listener: drawListener{}}
	case "heavy-bag":
		return own{&swingWatcher{}, &creakListener{}, &creakReader{}}
	case "roadwork":
		return own{watcher: &obstacleWatcher{}, listener: obstacleListener{}}
	case "corner-coach":
		return own{watcher: bots.Glancing(&warmUpListener{}), listener: &warmUpListener{}}
	}
	return own{}
}

// WatcherFor is [bots.WatcherFor] for any of the arcade's games.
func WatcherFor(game engine.Definition) bots.Watcher {
	if watcher := ownBots(game).watcher; watcher != nil {
		return watcher
	}
	return bots.WatcherFor(game)
}

// ListenerFor is [bots.ListenerFor] for any of the arcade's games.
func ListenerFor(game engine.Definition) bots.Listener {
	if listener := ownBots(game).listener; listener != nil {
		return listener
	}
	return bots.ListenerFor(game)
}

// BySight is [bots.BySight] for any of the arcade's games.
func BySight(game engine.Definition) bots.Player { return bots.Watching(WatcherFor(game)) }

// ByEar is [bots.ByEar] for any of the arcade's games.
func ByEar(game engine.Definition) bots.Player { return bots.Listening(ListenerFor(game)) }

// ByCaptions is [bots.ByCaptions] for any of the arcade's games.
func ByCaptions(game engine.Definition) bots.Player {
	switch own := ownBots(game); {
	case own.reader != nil:
		return bots.Reading(own.reader)
	case own.listener != nil:
		return bots.Reading(bots.Captioned(own.listener))
	default:
		return bots.ByCaptions(game)
	}
}

// WithoutCues is [ByEar] with its cues withheld.
func WithoutCues(game engine.Definition) bots.Player {
	return bots.Listening(speechOnly{ListenerFor(game)})
}

type speechOnly struct{ bots.Listener }

func (s speechOnly) Hear(heard bots.Heard, keys bots.Keys) {
	if heard.Speech {
		s.Listener.Hear(heard, keys)
	}
}
