package starter

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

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
			if !strings.HasSuffix(group, "\tfirestarter2.Game(),") ||
				!strings.Contains(list(), `/games/fire-starter-2"`) {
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

func TestInAListWithNoHeadingsAGameGoesFirst(t *testing.T) {
	const top = "package games\n\nimport (\n\t\"x\"\n)\n\nfunc All() []engine.Definition {\n\treturn "
	for list, want := range map[string]string{
		gamelist.Empty:                           "{\n\t\tmine.Game(),\n\t}",
		top + "[]engine.Definition{x.Game()}\n}": "{\n\t\tmine.Game(),\n\t\tx.Game()}",
		top + "x.All()\n}":                       "has no []engine.Definition{...} for the game",
	} {
		got, err := gamelist.Add(list, gamelist.Entry{Name: "mine", ImportPath: "a.b/games/mine", Heading: "// Duels."})
		if !strings.Contains(got+fmt.Sprint(err), want) {
			t.Errorf("got %s%v, want %s", got, err, want)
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
