package main

import (
	"errors"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
}

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go %q: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestASiteInSomeoneElsesModule(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "my site")
	expectRun(t, 0, "It uses the arcade in", "init", dir, "-module", "example.com/Mine", "-games", "haymaker")
	t.Chdir(dir)
	write(t, "LICENSE", "Yours for a song.")
	for _, kit := range []string{"duel", "defence", "target", "rhythm", "sequence", "none"} {
		expectRun(t, 0, "Wrote", "new", "my-"+kit, "-kit", kit)
	}
	expectRun(t, 1, "already lists", "new", "haymaker")
	write(t, "games/my-duel/extra.go", "package myduel\n\nvar _ = counterBonus\n")

	goCommand(t, "tool", "arcade", "build", "-compress=false", "-o", "public", "-games", "my-duel,haymaker,my-none")
	files := readAll(t, os.DirFS("public"))

	t.Run("passes its tests, with a build in it", func(t *testing.T) {
		if out := goCommand(t, "test", "./..."); strings.Count(out, "ok  ") != 6 || strings.Contains(out, "public") {
			t.Error(out)
		}
	})

	t.Run("has the chosen games and no others", func(t *testing.T) {
		expectLinksToLeadSomewhere(t, files)
		want := []string{"games/haymaker/game.go", "games/my-duel/game.go", "games/my-none/game.go"}
		if got := named(files, `games/.*/game\.go$`); !slices.Equal(got, want) {
			t.Errorf("the games' sources are %q", got)
		}
		for _, name := range named(files, `\.(wasm|map)$|^index\.html|^sw\.js|games\.go$`) {
			if text := files[name]; !strings.Contains(text, "my-duel") || !strings.Contains(text, "haymaker") ||
				strings.Contains(text, "my-rhythm") || strings.Contains(text, "games/speed-bag") {
				t.Errorf("%s has the wrong games", name)
			}
		}
	})

	t.Run("has sparring for its own duel", func(t *testing.T) {
		if got := named(files, `^games/.*sparring\.html$`); !slices.Equal(got, []string{"games/my-duel/sparring.html"}) {
			t.Errorf("the sparring pages are %q", got)
		}
	})

	t.Run("shows its sources and the arcade's", func(t *testing.T) {
		const extra = "src/example.com/Mine/games/my-duel/extra.go"
		for pattern, wants := range map[string][]string{
			"^games/my-duel/source.html": {`href="../../src/kits/duel/`, extra},
			"^" + extra + ".html":        {"/games/my-duel/source.html#L"},
			"^src/index.html":            {`id="example.com/Mine/games/my-duel"`, `id="games/haymaker"`, `id="engine"`},
			`\.map$`:                     {"../games/my-duel/game.go", "../games/haymaker/game.go", "../src/engine/"},
			"^licences.txt":              {"Yours for a song.", "Boxing Arcade"},
		} {
			for _, want := range wants {
				if names := named(files, pattern); len(names) != 1 || !strings.Contains(files[names[0]], want) {
					t.Errorf("%s lacks %s", pattern, want)
				}
			}
		}
	})

	t.Run("keeps its last build when a game is broken", func(t *testing.T) {
		game := readAll(t, os.DirFS("games"))["my-none/game.go"]
		for cause, broken := range map[string]string{
			"games/my-none/game.go:2:9: undefined: uppercut": "package mynone\nvar _ = uppercut",
			`two games named "haymaker"`:                     strings.Replace(game, `"my-none"`, `"haymaker"`, 1),
		} {
			write(t, "games/my-none/game.go", broken)
			expectRun(t, 1, cause, "build", "-o", "public")
		}
		write(t, "games/my-none/game.go", game)
		if err := os.RemoveAll("static"); err != nil {
			t.Fatal(err)
		}
		expectRun(t, 1, "static/wasm", "build", "-o", "public")
		if !maps.Equal(files, readAll(t, os.DirFS("public"))) {
			t.Error("the build has changed")
		}
	})
}

// The test binary stands for a tool that was installed from a clone, since gone.
func TestAToolWithNoVersionGivesAModuleItsOwnSources(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, ".git/HEAD", "mine")
	expectRun(t, 0, "boxingarcade.", "init", ".", "-module", "example.com/mine")
	if goMod := readAll(t, os.DirFS("."))["go.mod"]; !strings.Contains(goMod, "=> ./boxingarcade\n") {
		t.Errorf("go.mod is\n%s", goMod)
	}
	goCommand(t, "list", "-deps", "tool", "./...")
}

func TestBadInitNamesTheCauseAndLosesNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "full/notes.txt", "mine")
	write(t, "empty/.git/HEAD", "mine")
	before := readAll(t, os.DirFS("."))
	for args, cause := range map[string]string{
		"full -module example.com/a":                        "full is not empty: it holds notes.txt",
		"full/notes.txt -module example.com/a":              "cannot use full/notes.txt",
		"full/notes.txt":                                    "cannot use full/notes.txt",
		"new -module mine":                                  "begins with a host's name",
		"new -module https://example.com/a":                 "begins with a host's name",
		"new -module example.com/a?b":                       "example.com/a?b",
		"empty -module example.com/a/":                      "example.com/a/",
		"new -module github.com/boxingarcade/boxingarcade": "is the arcade's",
		"new -module example.com/a -games pong":             `no game "pong"`,
	} {
		expectRun(t, 1, cause, append([]string{"init"}, strings.Fields(args)...)...)
	}
	expectRun(t, 2, "DIR is missing", "init", "-module", "example.com/a")
	expectRun(t, 1, "arcade init", "new", "lighthouse")
	if left, _ := os.ReadDir("."); len(left) != 2 || !maps.Equal(before, readAll(t, os.DirFS("."))) {
		t.Errorf("the folder holds %v", left)
	}
}
