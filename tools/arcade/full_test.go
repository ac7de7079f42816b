//go:build full

package main

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

func TestAnArchiveOfEverythingIsUnderTheLimit(t *testing.T) {
	t.Chdir(t.TempDir())
	expectRun(t, 0, "Wrote", "build", "-zip", "all.zip", "-base-url", "https://example.com/")
	files := unzipped(t, "all.zip")
	expectLinksToLeadSomewhere(t, files)
	t.Logf("%d files", len(files))
	if len(files) >= site.ArchiveLimit || len(named(files, `/preview\.jpg$`)) != len(games.All()) {
		t.Error("that is too many, or the previews are not among them")
	}
	for _, name := range strings.Fields("sw.js es/sw.js pt-br/index.html src/engine/frame.go.html games/haymaker/game.go") {
		if files[name] == "" {
			t.Errorf("%s is missing", name)
		}
	}
}

func TestTheProgramIsShrunkUnlessThatIsTurnedOff(t *testing.T) {
	size := func(flags ...string) int {
		files := built(t, append(flags, "-games", "haymaker")...)
		return len(files[named(files, `\.wasm$`)[0]])
	}
	if shrunk, linked := size(), size("-shrink=false"); shrunk == linked {
		t.Errorf("both programs have %d bytes", shrunk)
	}
}

// The test binary stands for an installed tool: it has only the released games.
func TestInACloneTheClonesGamesAreBuilt(t *testing.T) {
	clone := t.TempDir()
	if err := os.CopyFS(clone, boxingarcade.Sources()); err != nil {
		t.Fatal(err)
	}
	t.Setenv("GOFLAGS", "-trimpath") // the build cache then serves a clone in any folder
	t.Chdir(filepath.Join(clone, "tools"))
	expectRun(t, 0, "Wrote", "new", "comeback-kid")
	expectRun(t, 0, "files to out.", "build", "-compress=false", "-games", "comeback-kid", "-o", "out")
	if lobby := readAll(t, os.DirFS("out"))["index.html"]; !strings.Contains(lobby, "Comeback Kid") {
		t.Error("the lobby lacks the new game")
	}
	expectRun(t, 1, `arcade build: -games: there is no game "pong"`, "build", "-games", "pong")
}

func TestAnArchiveIsTheFolderAndIsTheSameEveryTime(t *testing.T) {
	t.Chdir(t.TempDir())
	archive := func(flags ...string) []byte {
		// Each build is compiled in a different place.
		t.Setenv("TMPDIR", t.TempDir())
		args := strings.Fields("build -compress=false -games blackout -zip out/site.zip")
		expectRun(t, 0, "out/site.zip", append(args, flags...)...)
		data, err := os.ReadFile(filepath.Join("out", "site.zip"))
		if err != nil {
			t.Fatal(err)
		}
		return data
	}
	first := archive()
	if _, err := os.Stat("dist"); err == nil {
		t.Error("-zip alone wrote a folder too")
	}
	if !bytes.Equal(first, archive("-o", "folder")) {
		t.Error("two builds gave two archives")
	}
	opened, err := zip.NewReader(bytes.NewReader(first), int64(len(first)))
	if err != nil {
		t.Fatal(err)
	}
	if inside := readAll(t, opened); inside["index.html"] == "" || !maps.Equal(inside, readAll(t, os.DirFS("folder"))) {
		t.Errorf("the archive differs from the folder: it holds %q", named(inside, ""))
	}
	if year := opened.File[0].Modified.Year(); year != 2000 {
		t.Errorf("the archive is dated %d", year)
	}
}
