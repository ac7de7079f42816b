package rules

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/bots"
)

func TestABotWithOneFaultIsToldOfIt(t *testing.T) {
	for name, test := range map[string]struct {
		player bots.Player
		want   []string // any of these
	}{
		"guards only high": {bots.Holding(engine.GuardHigh), []string{"You never guarded low"}},
		"guards only low":  {bots.Holding(engine.GuardLow), []string{"You never guarded high"}},
		"only punches":     {bots.Mashing(engine.Uppercut), []string{"You never guarded", "fell short", "too tired"}},
	} {
		result := bots.Play(neonboxer.Game(), bots.Trial{Seed: 2, Limit: 300 * engine.Second}, test.player)
		if tip := result.Review.Tip; !slices.ContainsFunc(test.want, func(words string) bool { return strings.Contains(tip, words) }) {
			t.Errorf("a bot that %s was told %q", name, tip)
		}
	}
}

func TestTheReviewCountsWhatWasShown(t *testing.T) {
	f := watch(t, "neon-boxer", "neon-boxer")
	landed := f.count(cue.Hit) + f.count(cue.Counter) + f.count(cue.Graze)
	want := []engine.Figure{
		{Label: "Punches landed", Value: fmt.Sprint(landed, " of ", f.count(cue.Swing))},
		{Label: "Counters", Value: fmt.Sprint(f.count(cue.Counter))},
	}
	if got := f.result.Review.Figures[:2]; !slices.Equal(got, want) || f.count(cue.Counter) == 0 {
		t.Errorf("got %v, want %v", got, want)
	}
}
