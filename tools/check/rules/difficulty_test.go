package rules

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

// course plays one seed, and describes how the run went and when it ended. It
// leaves out the HUD, which may only be repeating a difficulty's value.
func course(game engine.Definition, difficulty engine.Difficulty, player bots.Player) string {
	begin := game.New
	var played *engine.Run
	game.New = func(run *engine.Run) engine.Game {
		played, run.Difficulty = run, difficulty
		return begin(run)
	}
	result := bots.Play(game, bots.Trial{Seed: 1, Limit: 120 * engine.Second}, player)
	result.Review.Tip = "" // which knows Expert when it sees it
	return fmt.Sprint(result, played.Now())
}

// differs reports whether two difficulties take the same player on different
// courses. The listening bot gets to the parts that random play does not.
func differs(game engine.Definition, a, b engine.Difficulty) bool {
	return course(game, a, bots.Random(game)) != course(game, b, bots.Random(game)) ||
		course(game, a, gamebots.ByEar(game)) != course(game, b, gamebots.ByEar(game))
}

func TestEachDifficultyValueAloneChangesSomeGame(t *testing.T) {
	medium, expert := engine.Medium.Difficulty(), reflect.ValueOf(engine.Expert.Difficulty())
	if differs(games.All()[0], medium, medium) {
		t.Fatal("a game took two courses with nothing changed")
	}
	for i := range expert.NumField() {
		changed := medium
		reflect.ValueOf(&changed).Elem().Field(i).Set(expert.Field(i))
		if !slices.ContainsFunc(games.All(), func(game engine.Definition) bool { return differs(game, medium, changed) }) {
			t.Errorf("%s changes no game", expert.Type().Field(i).Name)
		}
	}
}

func TestEachLevelPlaysDifferentlyFromTheLastInEveryGame(t *testing.T) {
	for _, game := range games.All() {
		for level := engine.Medium; level <= engine.Expert; level++ {
			easier, harder := (level - 1).Difficulty(), level.Difficulty()
			harder.ScoreMultiplier = easier.ScoreMultiplier // more points for the same play are no difference
			if !differs(game, easier, harder) {
				t.Errorf("%s plays the same on %v and %v", game.Name, level-1, level)
			}
		}
	}
}
