//go:build !js

package static

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Main, in a browser, runs whichever page of the site has loaded the program,
// and never returns. Anywhere else it lists the games, and says how to play them.
func Main(games []engine.Definition) {
	fmt.Println("These games run in a browser. To play them, use the arcade tool's serve command.")
	for _, game := range games {
		fmt.Println(game.Name)
	}
}
