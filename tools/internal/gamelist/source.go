package gamelist

import (
	"fmt"
	"go/format"
	"path"
	"regexp"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

// Empty is the source of a list that has no games yet.
const Empty = `// Package games is the one list of games.
package games

import (
	"` + module.Arcade + `/engine"
)

// All returns the site's games, in the lobby's order. To add one of the arcade's
// own, import it from ` + module.Arcade + `/games/<name>.
func All() []engine.Definition {
	return []engine.Definition{}
}
`

const opening = "[]engine.Definition{"

// Entry is a game's package.
type Entry struct {
	Name, ImportPath string
	// Heading is the comment over the games that it goes after. If the list has
	// no such comment, the game goes first.
	Heading string
}

// Add returns the source of a list with one more game.
func Add(list string, game Entry) (string, error) {
	call := game.Name + ".Game(),"
	group := regexp.MustCompile(regexp.QuoteMeta(game.Heading) + `\r?\n(?:[ \t]*\w+\.Game\(\),.*\n)*`).FindString(list)
	switch {
	case game.Heading != "" && group != "":
		list = strings.Replace(list, group, group+call+"\n", 1)
	case strings.Contains(list, opening):
		before, after, _ := strings.Cut(list, opening)
		list = before + opening + "\n" + call + "\n" + strings.TrimLeft(after, "\r\n")
	default:
		return "", fmt.Errorf("%s has no %s...} for the game to go in", module.GameList, opening)
	}

	imported := fmt.Sprintf("%q", game.ImportPath)
	if game.Name != path.Base(game.ImportPath) {
		imported = game.Name + " " + imported
	}
	before, after, found := strings.Cut(list, "import (")
	if !found {
		return "", fmt.Errorf("%s has no import (...) for the game to go in", module.GameList)
	}
	// Formatting also sorts the imports.
	formatted, err := format.Source([]byte(before + "import (\n" + imported + after))
	if err != nil {
		return "", fmt.Errorf("%s is not valid Go: %w", module.GameList, err)
	}
	return string(formatted), nil
}

// Source returns the source of a list of just these games.
func Source(games []Entry) (list string, err error) {
	list = Empty
	for i := len(games) - 1; i >= 0 && err == nil; i-- {
		list, err = Add(list, games[i])
	}
	return list, err
}
