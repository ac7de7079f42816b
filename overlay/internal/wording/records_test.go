package wording

import (
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

func twoGames() map[string]engine.Definition {
	medals := engine.Medals{Bronze: 10, Silver: 20, Gold: 30}
	return map[string]engine.Definition{"a": {Title: "Alpha", Medals: medals}, "b": {Title: "Beta", Medals: medals}}
}

func scoring(full, assisted int) store.Records {
	return store.Records{Bests: store.Bests{Score: full}, Assisted: store.Bests{Score: assisted}}
}

func TestAssistedMedalsAreShownAndCountedApart(t *testing.T) {
	games := twoGames()
	want := []Award{{"bronze", "Bronze medal"}, {"gold", "Gold medal, assisted"}}
	got := Awards(games["a"].Medals, scoring(10, 30))
	if got[1].Label = english(got[1].Label); !slices.Equal(got, want) {
		t.Errorf("the awards are %v", got)
	}
	all := map[string]store.Records{"a": scoring(10, 30), "b": scoring(30, 30), "stranger": scoring(99, 99)}
	if full, assisted := Haul(games, all, "gold"); full != 1 || assisted != 2 {
		t.Errorf("%d gold and %d assisted", full, assisted)
	}
	for score, want := range map[int]string{0: "Bronze at 10", 10: "Silver at 20", 29: "Gold at 30", 30: ""} {
		if got := english(NextMedal(games["a"].Medals, score)); got != want {
			t.Errorf("after %d comes %q", score, got)
		}
	}
}

func TestOnlyAFewStrangersAreNamed(t *testing.T) {
	all := map[string]store.Records{}
	for _, name := range strings.Split("abcdefghi", "") {
		all[name] = scoring(1, 0)
	}
	got := english(Strangers(twoGames(), all))
	if !strings.HasSuffix(got, "7 games that this site does not have: c, d, e, f, g and 2 more.") {
		t.Errorf("got %q", got)
	}
}

func TestAnImportIsWordedGameByGame(t *testing.T) {
	accurate := func(share float64) store.Records { return store.Records{Bests: store.Bests{Accuracy: share}} }
	summary, lines := Import(twoGames(), "f.json", store.Imported{Extras: true, Changes: []store.Change{
		{Game: "a", Before: scoring(5, 0), After: scoring(8, 3)},
		{Game: "b", Before: accurate(0.8), After: accurate(0.801)},
		{Game: "stranger", After: scoring(1, 0)},
	}})
	want := []string{
		"Alpha: score 8 (was 5); score, assisted 3.",
		"Beta: accuracy, by less than 1%.",
		"1 game that this site does not have.",
	}
	summary, lines = english(summary), strings.Split(english(text.List("\n", lines...)), "\n")
	if !slices.Equal(lines, want) || !strings.Contains(summary, "3 games") || !strings.Contains(summary, "has been kept") {
		t.Errorf("got %q and %q", summary, lines)
	}
}
