//go:build full

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
)

func TestTheToursRebuildWorksAsWritten(t *testing.T) {
	t.Parallel()
	_, steps := readTour(t, siteURL)
	step := steps[len(steps)-1]
	// With -trimpath the build cache serves a clone in any folder.
	l := &learner{t: t, dir: t.TempDir(), env: []string{"GOFLAGS=-trimpath"}}
	l.must(os.CopyFS(l.dir, boxingarcade.Sources()))
	l.whileServing = func(address string) {
		game, _ := readTour(t, address)
		page := openForTour(t, game)
		page.Run("window.old = true")
		file, before, after := step.Edit[0], step.Edit[1], step.Edit[2]
		l.write(file, strings.Replace(l.read(file), before, after, 1))
		page.WaitFor("!window.old && arcade.game")
		newTourist(t, page).follow(step)
	}
	// A signal to "go run" would not reach the server.
	l.run("go build -o arcade ./tools/arcade")
	l.run(strings.Replace(step.Command, "go run ./tools/", "./", 1))
}
