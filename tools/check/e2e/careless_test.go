package e2e

import (
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// standInProgram compiles a folder of testdata for the browser.
func standInProgram(t *testing.T, folder string) []byte {
	t.Helper()
	output := filepath.Join(t.TempDir(), "program.wasm")
	build := exec.CommandContext(t.Context(), "go", "build", "-buildvcs=false", "-o", output, "./testdata/"+folder)
	build.Env = append(build.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	program, err := os.ReadFile(output)
	if err != nil {
		t.Fatal(err)
	}
	return program
}

// No real game makes these mistakes, so this one is built from testdata/careless.
func TestANegativeRadiusAndAPanicInTheRulesAreSurvived(t *testing.T) {
	t.Parallel()
	program := standInProgram(t, "careless")
	host := withProgram(t, func(w http.ResponseWriter, _ []byte) { w.Write(program) })
	page := browser.Open(t, serve(t, host)+flagship, smallWindow(), chrome.ManualClock())
	expectStarted(t, page)
	page.Advance(longFrame, longFrame)
	// The last thing drawn is white.
	expectTrue(t, page, `surface.firstChild.getContext("2d").getImageData(100, 100, 1, 1).data[0] > 200`)
	stepIntoPlay(t, page)
	expectNoErrors(t, page)

	pressAndStep(page, "KeyJ")
	score := page.HUD("score")
	page.Advance(longFrame, longFrame)
	logged := page.Errors()
	if len(logged) != 1 || !strings.Contains(logged[0], "planted fault") || page.HUD("score") == score {
		t.Errorf("the score went from %s to %s, and the console has %q", score, page.HUD("score"), logged)
	}
}
