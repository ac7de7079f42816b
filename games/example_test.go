package games_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/games"
)

// A site that wants only some of the games imports their own packages instead.
func Example() {
	all := games.All()
	fmt.Println(len(all), all[0].Name, all[0].Kit)
	// Output: 30 neon-boxer duel
}
