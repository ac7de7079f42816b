//go:build !js

package static_test

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/haymaker"
	"github.com/boxingarcade/boxingarcade/static"
)

// This is all of a site's main function.
func ExampleMain() {
	static.Main([]engine.Definition{haymaker.Game()})
	// Output:
	// These games run in a browser. To play them, use the arcade tool's serve command.
	// haymaker
}
