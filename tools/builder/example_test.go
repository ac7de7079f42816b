package builder_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games/haymaker"
	"github.com/boxingarcade/boxingarcade/tools/builder"
)

// A site that cannot be built is refused with the reason.
func ExampleRun() {
	games := []engine.Definition{haymaker.Game(), haymaker.Game()}
	fmt.Println(builder.Run(games, "{}", "site.gob"))
	// Output: games/games.go lists two games named "haymaker"; each needs a name of its own
}
