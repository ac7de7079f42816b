// Package module finds the Go module whose site a tool is to work on: a
// checkout of the arcade, or a module that "arcade init" has made.
package module

import (
	"os"
	"path/filepath"
	"regexp"
)

// The import paths of the arcade's own module, and of its tool.
const (
	Arcade = "github.com/boxingarcade/boxingarcade"
	Tool   = Arcade + "/tools/arcade"
)

// What every such module has, by paths from its root.
const (
	Program  = "static/wasm"    // the package that is compiled for the browser
	GameList = "games/games.go" // whose All returns the games
)

var (
	moduleLine = regexp.MustCompile(`(?m)^\s*module\s+"?([^\s"]+)`)
	toolLine   = regexp.MustCompile(`(?m)^\s*(tool\s+)?` + regexp.QuoteMeta(Tool) + `(\s|$)`)
)

// Module is a module that has a site.
type Module struct {
	Root string // its folder
	Path string // its import path
}

// Find returns the nearest such module that holds the working folder, and
// whether there is one. It knows someone else's by the tool line in its go.mod.
func Find() (m Module, found bool) {
	dir, err := os.Getwd()
	for err == nil {
		// Most folders have no go.mod, so a failed read is only a reason to go up.
		goMod, _ := os.ReadFile(filepath.Join(dir, "go.mod"))
		if line := moduleLine.FindSubmatch(goMod); line != nil && (string(line[1]) == Arcade || toolLine.Match(goMod)) {
			return Module{Root: dir, Path: string(line[1])}, true
		}
		if dir == filepath.Dir(dir) {
			break
		}
		dir = filepath.Dir(dir)
	}
	return Module{}, false
}
