// Package boxingarcade is a set of browser boxing games on one Go engine,
// compiled to WebAssembly and drawn with Canvas 2D.
//
// To play them:
//
//	go run ./tools/arcade serve
//
// To see how a game is written, read games/neon-boxer/game.go, then the
// engine package. This package holds only the files that the site is built from.
package boxingarcade

import (
	"embed"
	"io/fs"
)

//go:embed go.mod go.sum LICENSE boxingarcade.go engine combat ai kits games overlay static tools
var sources embed.FS

// Sources returns the files that the site and the arcade tool are built from,
// at their paths in the repository.
func Sources() fs.FS { return sources }
