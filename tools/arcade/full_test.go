//go:build full

package main

import (
	"strings"
	"testing"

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
