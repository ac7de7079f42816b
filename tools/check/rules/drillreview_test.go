package rules

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots"
)

func TestEveryDrillTellsDifferentPlayersDifferentThings(t *testing.T) {
	counts := regexp.MustCompile(`once|twice|\d+ times`)
	for _, game := range games.All() {
		if game.Kit == "duel" || game.Kit == "defence" {
			continue
		}
		first, last := game.Controls[0].Action, game.Controls[len(game.Controls)-1].Action
		tips := map[string]bool{}
		for _, player := range []bots.Player{bots.Holding(first), bots.Mashing(first), bots.Mashing(last), bots.Random(game)} {
			result := bots.Play(game, bots.Trial{Seed: 1, Limit: 200 * engine.Second}, player)
			if result.Outcome == engine.Unfinished { // the game is waiting for a choice
				continue
			}
			checkReview(t, game, result.Review)
			tips[counts.ReplaceAllString(result.Review.Tip, "")] = true
		}
		if len(tips) < 2 {
			t.Errorf("%s told four bad players only %v", game.Name, tips)
		}
	}
}

func checkReview(t *testing.T, game engine.Definition, review engine.Review) {
	t.Helper()
	if lines := len(review.Figures); lines < 3 || lines > 4 || review.Tip == "" || strings.Contains(review.Tip, "#") {
		t.Errorf("%s has the review %+v", game.Name, review)
	}
	for _, action := range engine.Actions() {
		used := slices.ContainsFunc(game.Controls, func(c engine.Control) bool { return c.Action == action })
		if !used && strings.Contains(review.Tip, "{"+action.String()+"}") {
			t.Errorf("%s has no %v, but advises %q", game.Name, action, review.Tip)
		}
	}
}
