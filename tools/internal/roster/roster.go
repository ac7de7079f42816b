// Package roster finds games by the names given on a command line.
package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
)

// Every stands for all the games.
const Every = "all"

// Choose returns the games in a list of names separated by commas.
func Choose(list string) ([]engine.Definition, error) {
	all := games.All()
	if list == Every {
		return all, nil
	}
	var names []string
	for _, game := range all {
		names = append(names, game.Name)
	}
	var chosen []engine.Definition
	for name := range strings.SplitSeq(list, ",") {
		index := slices.Index(names, strings.TrimSpace(name))
		if index < 0 {
			return nil, fmt.Errorf("there is no game %q; there are: %s", name, strings.Join(names, ", "))
		}
		chosen = append(chosen, all[index])
	}
	return chosen, nil
}
