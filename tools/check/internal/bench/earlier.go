package bench

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

// firstRelease is the commit that speeds are measured beside.
const firstRelease = "af4df0d"

// earlierSite builds the site of an earlier commit with that commit's own tool,
// and returns its address.
func (l *lab) earlierSite(t chrome.Reporter) string {
	if l.earlier != nil {
		return l.earlier.URL
	}
	root, err := setup.Root()
	if err == nil {
		l.scratch, err = os.MkdirTemp("", "arcade-bench-")
	}
	if err != nil {
		t.Fatalf("%v", err)
	}
	run := func(folder string, words ...string) {
		command := exec.CommandContext(l.ctx, words[0], words[1:]...)
		command.Dir = folder
		if out, err := command.CombinedOutput(); err != nil {
			t.Fatalf("building %s: %q: %v\n%s", l.against, words, err, out)
		}
	}
	run(root, "git", "archive", "--output", filepath.Join(l.scratch, "source.tar"), "--end-of-options", l.against)
	run(l.scratch, "tar", "-xf", "source.tar")
	run(l.scratch, "go", "run", "./tools/arcade", "build", "-compress=false", "-offline=false", "-o", "dist")
	l.earlier = httptest.NewServer(isolated(http.FileServer(http.Dir(filepath.Join(l.scratch, "dist")))))
	return l.earlier.URL
}
