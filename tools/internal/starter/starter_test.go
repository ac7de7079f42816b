package starter

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/tools/internal/mash"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	defence "github.com/boxingarcade/boxingarcade/tools/internal/starter/defence"
	duel "github.com/boxingarcade/boxingarcade/tools/internal/starter/duel"
	none "github.com/boxingarcade/boxingarcade/tools/internal/starter/none"
	rhythm "github.com/boxingarcade/boxingarcade/tools/internal/starter/rhythm"
	sequence "github.com/boxingarcade/boxingarcade/tools/internal/starter/sequence"
	target "github.com/boxingarcade/boxingarcade/tools/internal/starter/target"
)

func TestEveryStarterPlaysToAResult(t *testing.T) {
	all := map[string]engine.Definition{
		"duel": duel.Game(), "defence": defence.Game(), "target": target.Game(),
		"rhythm": rhythm.Game(), "sequence": sequence.Game(), "none": none.Game(),
	}
	for kit := range headings {
		game := all[kit]
		if game.Kit != strings.TrimPrefix(kit, "none") {
			t.Fatalf("the %s starter is on kit %q", kit, game.Kit)
		}
		player, masher := headless.Play(game, headless.Options{Seed: 1}), mash.New(game, 1)
		for player.State() == engine.Playing && player.Now < 300_000 {
			move := masher.Next()
			player.Hit(move.Action)
			player.Wait(move.Rest)
		}
		if !player.State().Over() {
			t.Errorf("the %s starter is still %v after five minutes", kit, player.State())
		}
	}
}

// newCheckout returns a folder that holds the real list of games, and that list.
func newCheckout(t *testing.T, lineEnd string) (m module.Module, list func() string) {
	root := t.TempDir()
	path := filepath.Join(root, "games", "games.go")
	source, err := fs.ReadFile(boxingarcade.Sources(), "games/games.go")
	if err == nil {
		err = os.MkdirAll(filepath.Join(root, "games", "unlisted"), 0o755)
	}
	if err == nil {
		err = os.WriteFile(path, []byte(strings.ReplaceAll(string(source), "\n", lineEnd)), 0o644)
	}
	if err == nil {
		const test = "package games\n\nconst rounds = 3\n\nfunc spar() { var con int }\n"
		err = os.WriteFile(filepath.Join(root, "games", "games_test.go"), []byte(test), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	return module.Module{Root: root, Path: module.Arcade}, func() string {
		text, _ := os.ReadFile(path)
		return string(text)
	}
}

func TestAGameIsListedLastInItsKit(t *testing.T) {
	for _, lineEnd := range []string{"\n", "\r\n"} {
		for kit, heading := range headings {
			m, list := newCheckout(t, lineEnd)
			if err := Add(m, "fire-starter-2", kit); err != nil {
				t.Fatal(err)
			}
			_, after, _ := strings.Cut(list(), heading)
			group, _, _ := strings.Cut(strings.Replace(after, "\n\t}", "\n\n", 1), "\n\n")
			if !strings.HasSuffix(group, "\tfirestarter2.Game(),") || !strings.Contains(list(), `/games/fire-starter-2"`) {
				t.Errorf("%s: the list is\n%s", kit, list())
			}
			source, _ := os.ReadFile(filepath.Join(m.Root, "games", "fire-starter-2", "game.go"))
			for _, want := range []string{"package firestarter2\n", `"fire-starter-2"`, `"Fire Starter 2"`} {
				if !strings.Contains(string(source), want) {
					t.Errorf("%s: the game lacks %q", kit, want)
				}
			}
		}
	}
}

func TestARefusalNamesTheCauseAndChangesNothing(t *testing.T) {
	for _, bad := range []struct{ name, kit, want string }{
		{"fine", "puzzle", "-kit must be"},
		{"My Game", "duel", "lower-case"},
		{"../up", "duel", "lower-case"},
		{strings.Repeat("a", 41), "duel", "at most 40"},
		{"go-to", "duel", `"goto" cannot name`},
		{"internal", "duel", "cannot name"},
		{"con", "duel", "Windows keeps that name"},
		{"aux", "none", "Windows keeps that name"},
		{"nul", "duel", "Windows keeps that name"},
		{"prn", "duel", "Windows keeps that name"},
		{"com1", "duel", "Windows keeps that name"},
		{"lpt9", "duel", "Windows keeps that name"},
		{"documentation", "duel", "Go ignores every file"},
		{"document-ation", "duel", "Go ignores every file"},
		{"main", "duel", "cannot import"},
		{"all", "duel", "every game"},
		{"engine", "duel", "already lists"},
		{"spar", "duel", "games/games_test.go declares"},
		{"rounds", "duel", "games/games_test.go declares"},
		{"neonboxer", "duel", "already lists"},
		{"unlisted", "duel", "already exists"},
	} {
		m, list := newCheckout(t, "\n")
		before := list()
		if err := Add(m, bad.name, bad.kit); err == nil || !strings.Contains(err.Error(), bad.want) {
			t.Errorf("%q on %q gave %v, want %q", bad.name, bad.kit, err, bad.want)
		}
		if entries, _ := os.ReadDir(filepath.Join(m.Root, "games")); list() != before || len(entries) != 3 {
			t.Errorf("%q changed the checkout", bad.name)
		}
	}
}

func TestANameNearARefusedOneIsTaken(t *testing.T) {
	m, _ := newCheckout(t, "\n")
	for _, name := range []string{"con-boxer", "c-on", "com10", "documentation-boxer", "sparring"} {
		if err := Add(m, name, "duel"); err != nil {
			t.Error(err)
		}
	}
}
