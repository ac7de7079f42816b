// Package starter adds a new game to a checkout. The folders beside this file
// hold the games that it starts from; each is compiled and tested as it stands.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/checkout"
)

//go:embed */game.go
var starters embed.FS

// headings holds the comment above each kit's games in the list.
var headings = map[string]string{
	"duel":     "// Duels.",
	"defence":  "// Defence.",
	"target":   "// Targets.",
	"rhythm":   "// Rhythm.",
	"sequence": "// Sequences.",
	"none":     "// Written on the engine.",
}

// Kits names the choices of kit, for messages.
const Kits = "duel, defence, target, rhythm, sequence or none"

// Add writes games/<name>/game.go under root, and lists it in games/games.go.
// It returns the game's path from root. On an error it has changed nothing.
func Add(root, name, kit string) (string, error) {
	if headings[kit] == "" {
		return "", fmt.Errorf("-kit must be %s, not %q", Kits, kit)
	}
	if err := checkName(root, name); err != nil {
		return "", err
	}
	pkg := packageFor(name)

	listPath := filepath.Join(root, "games", "games.go")
	list, err := os.ReadFile(listPath)
	if err != nil {
		return "", err
	}
	if list, err = enlist(string(list), name, pkg, headings[kit]); err != nil {
		return "", err
	}
	source, err := starters.ReadFile(kit + "/game.go")
	if err != nil {
		return "", err
	}
	renamed := strings.NewReplacer(`"starter"`, `"`+name+`"`, "starter", pkg, "Starter", title(name)).Replace(string(source))

	folder := filepath.Join(root, "games", name)
	if err := os.Mkdir(folder, 0o755); errors.Is(err, fs.ErrExist) {
		return "", fmt.Errorf("games/%s already exists; choose another name", name)
	} else if err != nil {
		return "", err
	}
	if err = os.WriteFile(filepath.Join(folder, "game.go"), []byte(renamed), 0o644); err == nil {
		err = os.WriteFile(listPath, list, 0o644)
	}
	if err != nil {
		return "", errors.Join(err, os.RemoveAll(folder))
	}
	return "games/" + name + "/game.go", nil
}

// enlist returns the list of games with one more, after the others of its kit.
func enlist(list, name, pkg, heading string) ([]byte, error) {
	group := regexp.MustCompile(regexp.QuoteMeta(heading) + `\r?\n(?:[ \t]*\w+\.Game\(\),.*\n)*`).FindString(list)
	if group == "" {
		return nil, fmt.Errorf("games/games.go has lost the comment %q, under which the game would go", heading)
	}
	list = strings.Replace(list, group, group+pkg+".Game(),\n", 1)
	imported := fmt.Sprintf("%q", checkout.Module+"/games/"+name)
	if pkg != name {
		imported = pkg + " " + imported
	}
	// Formatting also sorts the imports.
	formatted, err := format.Source([]byte(strings.Replace(list, "import (", "import (\n"+imported, 1)))
	if err != nil {
		return nil, fmt.Errorf("games/games.go is not valid Go: %w", err)
	}
	return formatted, nil
}

func title(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
