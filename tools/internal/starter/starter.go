// Package starter makes a module for a site, and adds a new game to one. The
// folders beside this file hold the games that it starts from, and their
// tests, and are compiled as they stand.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
)

//go:embed */game.go */game_test.go
var starters embed.FS

// headings holds the comment above each kit's games in the arcade's list.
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

// Add writes a game and its test in a module's games/<name>, and lists it in
// games/games.go. On an error it has changed nothing.
func Add(m module.Module, name, kit string) error {
	if headings[kit] == "" {
		return fmt.Errorf("-kit must be %s, not %q", Kits, kit)
	}
	if err := checkName(m.Root, name); err != nil {
		return err
	}
	listPath := filepath.Join(m.Root, module.GameList)
	old, err := os.ReadFile(listPath)
	if err != nil {
		return err
	}
	entry := gamelist.Entry{Name: packageFor(name), ImportPath: m.Path + "/games/" + name, Heading: headings[kit]}
	list, err := gamelist.Add(string(old), entry)
	if err != nil {
		return err
	}

	folder := filepath.Join(m.Root, "games", name)
	if err := os.Mkdir(folder, 0o755); errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("games/%s already exists; choose another name", name)
	} else if err != nil {
		return err
	}
	rename := strings.NewReplacer(`"starter"`, `"`+name+`"`, "starter", entry.Name, "Starter", title(name))
	write := func(from, file string) error {
		source, err := starters.ReadFile(from + "/" + file)
		renamed := rename.Replace(string(source))
		return errors.Join(err, os.WriteFile(filepath.Join(folder, file), []byte(renamed), 0o644))
	}
	tested := "duel" // the stock bots know every kit, so one test does for them all
	if kit == "none" {
		tested = kit
	}
	if err = errors.Join(write(kit, "game.go"), write(tested, "game_test.go")); err == nil {
		err = os.WriteFile(listPath, []byte(list), 0o644)
	}
	if err != nil {
		return errors.Join(err, os.RemoveAll(folder))
	}
	return nil
}

func title(name string) string {
	words := strings.Split(name, "-")
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
