package boxingarcade_test

import (
	"fmt"
	"io/fs"

	"github.com/boxingarcade/boxingarcade"
)

func ExampleSources() {
	fmt.Println(fs.Glob(boxingarcade.Sources(), "games/neon-*/game.go"))
	// Output: [games/neon-boxer/game.go] <nil>
}
