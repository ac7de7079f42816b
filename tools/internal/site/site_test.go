package site

import (
	"bytes"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
)

func TestBuild(t *testing.T) {
	options := Options{Sources: boxingarcade.Sources(), Games: games.All(), Offline: true, Shrink: true}
	files, err := Build(t.Context(), options)
	if err != nil {
		t.Fatal(err)
	}

	checkHosting(t, files)

	t.Run("fits an archive, with room to grow", func(t *testing.T) {
		const room = 40
		withAnAddress := len(options.Games) + 1 // the previews and the sitemap
		if count := len(files.WithoutPlainSources()) + withAnAddress; count > ArchiveLimit-room {
			t.Errorf("it would have %d files", count)
		}
	})

	t.Run("has the promised files", func(t *testing.T) {
		promised := []string{"index.html", "games.json", "src/engine/frame.go", "src/combat/punch.go"}
		for _, def := range options.Games {
			promised = append(promised, "games/"+def.Name+"/index.html", "games/"+def.Name+"/game.go")
		}
		for _, name := range promised {
			if len(files[name]) == 0 {
				t.Errorf("%s is missing", name)
			}
		}
		for name := range files {
			if strings.HasSuffix(name, "_test.go") {
				t.Errorf("%s is a test", name)
			}
		}
	})

	t.Run("links are relative and lead to files", func(t *testing.T) {
		link := regexp.MustCompile(`(?:href|src)="([^"#?]+)`)
		checked := 0
		for name, page := range files {
			if path.Ext(name) != ".html" {
				continue
			}
			for _, match := range link.FindAllSubmatch(page, -1) {
				target := string(match[1])
				if strings.HasPrefix(target, "data:") {
					continue
				}
				checked++
				if path.IsAbs(target) || files[path.Join(path.Dir(name), target)] == nil {
					t.Errorf("%s links to %s", name, target)
				}
			}
		}
		if checked == 0 {
			t.Error("found no links")
		}
	})

	t.Run("one program, with Go's names and no local paths", func(t *testing.T) {
		names := slices.Collect(maps.Keys(files))
		programs := slices.DeleteFunc(names, func(name string) bool { return path.Ext(name) != ".wasm" })
		if len(programs) != 1 {
			t.Fatalf("programs: %q", programs)
		}
		wasm := files[programs[0]]
		if want := assetFolder + hashedName(wasmName, wasm); programs[0] != want {
			t.Errorf("the program is %s, want %s", programs[0], want)
		}
		// Only the name section gives a name after its length, with no module path.
		if !bytes.Contains(wasm, []byte("\x17engine.(*Session).Frame")) {
			t.Error("the function names were stripped")
		}
		if bytes.Contains(wasm, []byte(path.Join(os.TempDir(), "arcade-build-"))) {
			t.Error("the program names the folder it was built in")
		}
	})

	t.Run("names a release of Go that it cannot shrink for", func(t *testing.T) {
		future := Files{}
		for name, data := range files {
			future[name] = bytes.ReplaceAll(data, []byte("go1.2"), []byte("go1.9"))
		}
		if files.Unshrinkable() != "" || !strings.HasPrefix(future.Unshrinkable(), "go1.9") {
			t.Errorf("it names %q now, and %q in future", files.Unshrinkable(), future.Unshrinkable())
		}
	})

	t.Run("is reproducible", func(t *testing.T) {
		again, err := Build(t.Context(), options)
		if err != nil {
			t.Fatal(err)
		}
		for name, data := range files {
			if !bytes.Equal(again[name], data) {
				t.Errorf("%s differs between two builds", name)
			}
		}
	})
}

func TestHashedNameFollowsTheContents(t *testing.T) {
	first, second := hashedName("arcade.css", []byte("a")), hashedName("arcade.css", []byte("b"))
	if first == second || !regexp.MustCompile(`^arcade\.[0-9a-f]{10}\.css$`).MatchString(first) {
		t.Errorf("names: %s and %s", first, second)
	}
}

func TestAListThatCannotBeASiteIsRefused(t *testing.T) {
	first := games.All()[0]
	for want, list := range map[string][]engine.Definition{
		"lists no games yet":                     nil,
		`two games named "neon-boxer"`:           {first, first},
		"must be written in games/stray/game.go": {first, {Name: "stray"}},
	} {
		_, err := Build(t.Context(), Options{Sources: boxingarcade.Sources(), Games: list})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error = %v, want %s", err, want)
		}
	}
}
