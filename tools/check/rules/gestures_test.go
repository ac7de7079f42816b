package rules

import (
	"flag"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/overlay/gesture"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

var gestureSeeds = flag.Int("gesture-seeds", 5, "the number of runs of each game by gestures")

// byGestures charges a thumb for each gesture, until the moment that it is
// recognised and then for getting back. The bot never starts one early to make up for that.
func byGestures(game engine.Definition) func(engine.Action) bots.Effort {
	scheme := gesture.For(game.Controls)
	return func(action engine.Action) bots.Effort {
		made := scheme.Of(action)
		effort := bots.Effort{Takes: 150, Rest: 150} // a swipe
		switch made.Kind {
		case gesture.Touch:
			effort = bots.Effort{Rest: 150}
		case gesture.Tap:
			effort = bots.Effort{Takes: 80, Rest: 80}
		}
		if made.Zone.Half() == gesture.Right {
			effort.Hand = 1
		}
		return effort
	}
}

func TestTheListeningBotWinsEveryGameOnEasyByGestures(t *testing.T) {
	for _, game := range games.All() {
		t.Run(game.Name, func(t *testing.T) {
			t.Parallel()
			wins := 0
			for seed := range uint64(*gestureSeeds) {
				trial := bots.Trial{Seed: seed + 1, Level: engine.Easy, Effort: byGestures(game)}
				if bots.Play(game, trial, gamebots.ByEar(game)).Outcome == engine.Won {
					wins++
				}
			}
			if t.Logf("%s: %d wins of %d", game.Name, wins, *gestureSeeds); wins*10 < *gestureSeeds*8 {
				t.Error("want at least 8 in 10")
			}
		})
	}
}
