package golden

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
)

var traces = flag.String("trace", "", "write all that each run emits and draws to this `folder`, to compare with another's")

const digestsFile = "testdata/digests.txt"

func TestEveryRunIsAsItWasRecorded(t *testing.T) {
	runs, err := Runs()
	if err != nil {
		t.Fatal(err)
	}
	digests, err := os.ReadFile(digestsFile)
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range games.All() {
		if !slices.ContainsFunc(runs, func(run Run) bool { return run.Game == game.Name }) {
			t.Errorf("%s has no golden run: go test ./tools/check/internal/golden -update", game.Name)
		}
	}
	wanted := strings.Split(string(digests), "\n")
	for i, run := range runs {
		t.Run(run.Name(), func(t *testing.T) {
			t.Parallel()
			if got := run.Digest(traceFor(t, run)); got != wanted[i] {
				t.Errorf("got\n%s\nwant\n%s", got, wanted[i])
			}
		})
	}
}

func traceFor(t *testing.T, run Run) io.Writer {
	if *traces == "" {
		return io.Discard
	}
	file, err := os.Create(filepath.Join(*traces, run.Game+"-"+run.Player+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { file.Close() })
	return file
}
