// Package gamelist finds games by the names given on a command line, and writes
// the source of a module's list of games.
package gamelist

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Every stands for all the games.
const Every = "all"

// Names returns those of some games.
func Names(games []engine.Definition) (names []string) {
	for _, game := range games {
		names = append(names, game.Name)
	}
	return names
}

// InOrder returns the games of some names, each of which must be among them.
func InOrder(all []engine.Definition, names []string) (games []engine.Definition) {
	for _, name := range names {
		games = append(games, all[slices.Index(Names(all), name)])
	}
	return games
}

// Choose returns the games that are in a list of names separated by commas.
// They keep their order, and a game that is named twice comes once.
func Choose(all []engine.Definition, list string) ([]engine.Definition, error) {
	if list == Every {
		return all, nil
	}
	names := Names(all)
	wanted := map[string]bool{}
	for name := range strings.SplitSeq(list, ",") {
		if name = strings.TrimSpace(name); !slices.Contains(names, name) {
			return nil, fmt.Errorf("there is no game %q; there are: %s", name, strings.Join(names, ", "))
		}
		wanted[name] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(game engine.Definition) bool { return !wanted[game.Name] }), nil
}
