// Wasm is the one program behind every page of the arcade but the lobby.
//
// To see how a game works, read its games/<name>/game.go, then engine/frame.go.
package main

import (
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/overlay"
)

func main() {
	overlay.Start(browser.Open(), games.All(), art.Portrait())
	select {} // the browser's callbacks do the rest
}
