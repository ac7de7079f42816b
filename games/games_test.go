package games

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
)

func TestEveryGameIsFullyDescribed(t *testing.T) {
	for _, game := range All() {
		if game.Title == "" || game.Pitch == "" || game.Trains == "" {
			t.Errorf("%s lacks a title, a pitch or what it trains", game.Name)
		}
		if len(game.Instructions) == 0 || len(game.ByEar) == 0 || game.Records&engine.BestScore == 0 {
			t.Errorf("%s lacks instructions, by-ear instructions or a best score", game.Name)
		}
		if m := game.Medals; m.Bronze <= 0 || m.Silver <= m.Bronze || m.Gold <= m.Silver {
			t.Errorf("%s has medals %v", game.Name, m)
		}
	}
}

func TestInstructionsNameOnlyTheGamesControls(t *testing.T) {
	placeholder := regexp.MustCompile(`\{([^}]*)\}`)
	for _, game := range All() {
		text := strings.Join(slices.Concat(game.Instructions, game.ByEar), " ")
		for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
			action, known := engine.ParseAction(match[1])
			used := slices.ContainsFunc(game.Controls, func(c engine.Control) bool { return c.Action == action })
			if !known || action < engine.Start && !used {
				t.Errorf("%s mentions %s, which is not one of its controls", game.Name, match[0])
			}
		}
	}
}

func TestEveryCueCanBeHeardReadAndSeen(t *testing.T) {
	for _, game := range All() {
		declared := map[engine.Cue]bool{}
		for _, spec := range game.AllCues() {
			if declared[spec.Cue] {
				t.Errorf("%s declares %s twice", game.Name, spec.Cue)
			}
			declared[spec.Cue] = true
			if len(spec.Sound) == 0 || spec.Caption == "" || spec.Meaning == "" {
				t.Errorf("%s: %s lacks a sound, a caption or a meaning", game.Name, spec.Cue)
			}
			if spec.Sign == "" && spec.Role != engine.Music {
				t.Errorf("%s: %s has no sign", game.Name, spec.Cue)
			}
		}
	}
}
