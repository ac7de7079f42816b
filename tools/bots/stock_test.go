package bots

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	defence "github.com/boxingarcade/boxingarcade/tools/internal/starter/defence"
	duel "github.com/boxingarcade/boxingarcade/tools/internal/starter/duel"
	none "github.com/boxingarcade/boxingarcade/tools/internal/starter/none"
	rhythm "github.com/boxingarcade/boxingarcade/tools/internal/starter/rhythm"
	sequence "github.com/boxingarcade/boxingarcade/tools/internal/starter/sequence"
	target "github.com/boxingarcade/boxingarcade/tools/internal/starter/target"
)

var senses = map[string]func(engine.Definition) Player{"sight": BySight, "ear": ByEar, "captions": ByCaptions}

func TestTheStockBotsWinEveryKitsStarter(t *testing.T) {
	for _, game := range []engine.Definition{duel.Game(), defence.Game(), target.Game(), rhythm.Game(), sequence.Game()} {
		for sense, player := range senses {
			t.Run(game.Kit+" by "+sense, func(t *testing.T) {
				t.Parallel()
				for seed := range uint64(30) {
					if result := Play(game, Trial{Seed: seed, Level: engine.Easy}, player(game)); result.Outcome != engine.Won {
						t.Errorf("seed %d: %s", seed, result.Summary)
					}
				}
			})
		}
	}
}

func TestAGameWithNoKitIsToldToBringItsAnswers(t *testing.T) {
	for sense, player := range senses {
		t.Run(sense, func(t *testing.T) {
			defer func() {
				if message, _ := recover().(string); !strings.Contains(message, "bots.Answers") {
					t.Errorf("got %q", message)
				}
			}()
			player(none.Game())
		})
	}
}
