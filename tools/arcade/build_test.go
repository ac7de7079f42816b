package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func readAll(t *testing.T, folder fs.FS) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || name == ".arcade-files" {
			return err
		}
		data, err := fs.ReadFile(folder, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// built runs a quick build into a new folder, and returns its files.
func built(t *testing.T, flags ...string) map[string]string {
	t.Helper()
	dir := t.TempDir()
	t.Chdir(dir) // outside a module, the tool has no builder to compile
	expectRun(t, 0, "Wrote", append([]string{"build", "-compress=false", "-o", dir}, flags...)...)
	return readAll(t, os.DirFS(dir))
}

func named(files map[string]string, pattern string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(files)), func(name string) bool {
		return !regexp.MustCompile(pattern).MatchString(name)
	})
}

func expectLinksToLeadSomewhere(t *testing.T, files map[string]string) {
	t.Helper()
	link := regexp.MustCompile(`<[^>]* (?:href|src)="([^"#?:]+)["#?]`)
	for _, name := range named(files, `\.html$`) {
		for _, match := range link.FindAllStringSubmatch(files[name], -1) {
			if _, found := files[path.Join(path.Dir(name), match[1])]; !found {
				t.Errorf("%s links to %s, which is not there", name, match[1])
			}
		}
	}
}

func TestBadBuildFlagsNameTheCauseAndWriteNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("mine.zip", []byte("my own"), 0o644); err != nil {
		t.Fatal(err)
	}
	for flags, cause := range map[string]string{
		"-games neon-boxer,pong": `no game "pong"; there are: neon-boxer`,
		"-games=":                "needs the names of games",
		"-host steam":            `only playables, not "steam"`,
		"-host playables":        "exactly one game",
		"-host playables -games haymaker,blackout":                      "exactly one game, not 2",
		"-host playables -games haymaker -offline":                      "no service worker",
		"-host playables -games haymaker -base-url https://example.com": "the platform chooses",
		"-base-url example.com/arcade":                                  "a whole http or https address",
		"-base-url ftp://example.com":                                   "a whole http or https address",
		"-base-url https://me:secret@example.com":                       "no user name or password",
		"-base-url https://example.com/?a":                              "the address of a folder",
		"-base-url https://example.com/index.html":                      "the address of a folder",
		"-zip=":         "the name of a file",
		"-zip out/":     "the name of a file",
		"-zip .":        "cannot use .",
		"-zip mine.zip": "not the archive of an earlier build",
		"-o mine.zip":   "cannot use mine.zip",
	} {
		expectRun(t, 1, cause, append([]string{"build"}, strings.Fields(flags)...)...)
	}
	if left := readAll(t, os.DirFS(".")); !maps.Equal(left, map[string]string{"mine.zip": "my own"}) {
		t.Errorf("the folder holds %q", named(left, ""))
	}
}

func TestABadPathIsReportedBeforeAnyWork(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", "") // any work would fail for want of Go, with another message
	if err := os.Symlink("gone", "dangling"); err != nil {
		t.Fatal(err)
	}
	tooLong := "new/" + strings.Repeat("a", 300)
	for flags, cause := range map[string]string{
		"-o dangling":                  "-o: cannot use dangling",
		"-o dangling/site":             "-o: cannot use dangling/site",
		"-o " + tooLong:                "-o: cannot use new/a",
		"-zip dangling/a.zip":          "-zip: cannot use dangling/a.zip",
		"-zip " + tooLong:              "-zip: cannot use new/a",
		"-zip new/.":                   "-zip: cannot use new/.",
		"-o same -zip ./same":          "needs a folder where",
		"-o a.zip/site -zip a.zip":     "needs a folder where",
		"-o site -zip site/index.html": "must end in .zip",
		"-o new/site -zip new/a/b.zip": "compiling the games",
	} {
		expectRun(t, 1, cause, append([]string{"build"}, strings.Fields(flags)...)...)
	}
	if left, _ := os.ReadDir("."); len(left) != 1 {
		t.Errorf("the folder holds %v", left)
	}

	_, err := site.Files{"index.html": nil}.Write("edited")
	if err := errors.Join(err, os.WriteFile("edited/index.html", []byte("mine"), 0o644)); err != nil {
		t.Fatal(err)
	}
	expectRun(t, 1, "would overwrite index.html", "build", "-o", "edited")
}

func TestASubsetAtAnAddress(t *testing.T) {
	const base = "https://example.com/a&amp;b/"
	files := built(t, "-games", "haymaker, speed-bag,haymaker", "-base-url", "https://example.com/a&b")
	expectLinksToLeadSomewhere(t, files)

	want := []string{"games/haymaker/index.html", "games/speed-bag/index.html"}
	if got := named(files, `^games/.*/index\.html$`); !slices.Equal(got, want) {
		t.Errorf("the games' pages are %q", got)
	}
	list := files["games.json"]
	if strings.Count(list, `"name"`) != 2 || strings.Count(files["index.html"], `class="card"`) != 2 {
		t.Errorf("the list and the lobby should each have two games: %s", list)
	}
	program := files[named(files, `\.wasm$`)[0]]
	if !strings.Contains(program, "games/haymaker.Game") || strings.Contains(program, "games/neon-boxer") {
		t.Error("the program should hold the chosen games and no others")
	}

	for _, name := range named(files, `\.html$`) {
		if !strings.Contains(files[name], `<link rel="canonical" href="`+base+name+`">`) {
			t.Errorf("%s has no canonical link", name)
		}
	}
	for name, wanted := range map[string]bool{
		"index.html": true, "games/haymaker/index.html": true, "guides/frame.html": true,
		"games/haymaker/source.html": false, "games.json": false,
	} {
		if strings.Contains(files["sitemap.xml"], "<loc>"+base+name+"</loc>") != wanted {
			t.Errorf("%s in the sitemap: want %v", name, wanted)
		}
	}
	if stray := named(files, "playables"); len(stray) > 0 {
		t.Errorf("a plain build has %q", stray)
	}
}

func TestPlayablesIsOneGameOnOnePage(t *testing.T) {
	files := built(t, "-host", "playables", "-games", "haymaker")
	expectLinksToLeadSomewhere(t, files)
	others := named(files, `.\.html$|sw\.js|offline|manifest|lobby|\.(go|map)$`)
	if !slices.Equal(others, []string{"index.html"}) {
		t.Errorf("the build has %q", others)
	}
	page := files["index.html"]
	for _, want := range []string{`data-game="haymaker"`, "script-src 'self' https://www.youtube.com/game_api/ "} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
	if link := regexp.MustCompile(`<a [^>]*href="[^#].*`).FindString(page); link != "" {
		t.Errorf("the page has a way out: %s", link)
	}
}
