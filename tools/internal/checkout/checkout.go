// Package checkout finds the copy of the repository that a tool is run in.
package checkout

import (
	"os"
	"path/filepath"
	"regexp"
)

// Module is the repository's module path.
const Module = "github.com/boxingarcade/boxingarcade"

var moduleLine = regexp.MustCompile(`(?m)^\s*module\s+` + regexp.QuoteMeta(Module) + `(\s|$)`)

// Find returns the root of the checkout that holds the working folder, and
// whether there is one.
func Find() (root string, found bool) {
	dir, err := os.Getwd()
	for err == nil {
		// Most folders have no go.mod, so a failed read is only a reason to go up.
		goMod, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
		if moduleLine.Match(goMod) {
			return dir, true
		}
		if dir == filepath.Dir(dir) {
			break
		}
		dir = filepath.Dir(dir)
	}
	return "", false
}
