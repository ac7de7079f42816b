// Wasm is the one program behind every page of the site but the lobby.
//
// To see how a game works, read its games/<name>/game.go.
package main

import (
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/static"
)

func main() { static.Main(games.All()) }
