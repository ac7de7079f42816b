package site

import (
	"fmt"
	"go/format"
	"go/parser"
	"go/token"
	"io/fs"
	"path"
	"testing/fstest"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/checkout"
)

const gameListSource = "games/games.go"

const gameListFormat = `// Package games is the one list of games.
package games

import (
	"%s/engine"
	%s
)

// All returns the games that this site was built with.
func All() []engine.Definition {
	return []engine.Definition{
		%s
	}
}
`

// Subset returns a copy of the sources whose list of games has only these, so
// that the linker leaves the others out of the program.
func Subset(sources fs.FS, games []engine.Definition) (fs.FS, error) {
	files, err := readTree(sources, ".")
	if err != nil {
		return nil, err
	}
	var imports, calls []byte
	for _, def := range games {
		folder := path.Join("games", def.Name)
		name := path.Join(folder, "game.go")
		file, err := parser.ParseFile(token.NewFileSet(), name, files[name], parser.PackageClauseOnly)
		if err != nil {
			return nil, err
		}
		imports = fmt.Appendf(imports, "%s %q\n", file.Name, path.Join(checkout.Module, folder))
		calls = fmt.Appendf(calls, "%s.Game(),\n", file.Name)
	}
	if files[gameListSource], err = format.Source(fmt.Appendf(nil, gameListFormat, checkout.Module, imports, calls)); err != nil {
		return nil, fmt.Errorf("writing %s: %w", gameListSource, err)
	}
	subset := fstest.MapFS{}
	for name, data := range files {
		subset[name] = &fstest.MapFile{Data: data}
	}
	return subset, nil
}
