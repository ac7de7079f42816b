package site

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// forReaders returns the part of the site that shows how it works. Players
// download none of it. assets gives each asset's path by its plain name.
func forReaders(options Options, assets map[string]string) (Files, error) {
	return goSources(options.Sources, options.Games)
}

// goSources returns the program's Go files, tests aside: each game's beside
// its page, and the rest under src/.
func goSources(sources fs.FS, games []engine.Definition) (Files, error) {
	all, err := readTree(sources, ".")
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, def := range games {
		name := path.Join("games", def.Name, "game.go")
		if files[name] = all[name]; files[name] == nil {
			return nil, fmt.Errorf("the game named %q must be written in %s", def.Name, name)
		}
	}
	for name, data := range all {
		isProgram := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
		if isProgram && files[name] == nil {
			files[sourceFolder+name] = data
		}
	}
	return files, nil
}
