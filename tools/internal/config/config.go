// Package config reads arcade.toml, in which a site's owner gives it a name,
// colours, games, languages and starting settings.
package config

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
)

// Name is the file's.
const Name = "arcade.toml"

// Site is what an owner has chosen. Its zero value is the arcade as it comes.
type Site struct {
	Title, Tagline Words
	Logo           *Logo
	Links          []Link
	Colours        Palette  // nil unless one was chosen
	Games          []string // in the lobby's order
	Languages      []string // their codes, with the default first
	// Settings are those that a player starts with, as the program stores them.
	Settings  map[string]any
	BaseURL   string // ends in a slash
	NoSources bool
	Store     string // names the site's own records, which are otherwise shared by its origin
}

// Choices are the names that the file may use.
type Choices struct{ Games, Languages []string }

// Load reads a folder's file, if it has one. The error has a line for each fault.
func Load(folder string, choices Choices) (Site, error) {
	data, err := os.ReadFile(filepath.Join(folder, Name))
	if errors.Is(err, fs.ErrNotExist) {
		if _, err := os.Stat(filepath.Join(folder, Name+".txt")); err == nil {
			return Site{}, fmt.Errorf("%s.txt must be named %[1]s. An editor has added the .txt", Name)
		}
		return Site{}, nil
	} else if err != nil {
		return Site{}, err
	}
	top, err := parse(data)
	if err != nil {
		return Site{}, err
	}
	site := read(top, folder, choices)
	return site, top.file.err()
}

func topKeys() []string {
	return []string{
		"title", "tagline", "logo", "logo_alt", "games", "languages", "default_language",
		"base_url", "sources", "store", "colours", "settings", "links",
	}
}

func read(top value, folder string, choices Choices) Site {
	top.allow(topKeys())
	return Site{
		Title:     top.at("title").words(longestTitle, choices.Languages),
		Tagline:   top.at("tagline").words(longestSentence, choices.Languages),
		Logo:      readLogo(top.at("logo"), top.at("logo_alt"), folder, choices.Languages),
		Links:     readLinks(top.at("links"), choices.Languages),
		Colours:   readColours(top.at("colours")),
		Games:     top.at("games").names(func(v value) string { return v.oneOf("game", choices.Games) }),
		Languages: readLanguages(top.at("languages"), top.at("default_language"), choices.Languages),
		Settings:  readSettings(top.at("settings")),
		BaseURL:   readBaseURL(top.at("base_url")),
		NoSources: top.at("sources").given() && !top.at("sources").truth(),
		Store:     readStore(top.at("store")),
	}
}

func readLanguages(list, first value, known []string) []string {
	codes := list.names(func(v value) string { return v.language(v.text(), known) })
	if !first.given() {
		return codes
	}
	if !list.given() {
		codes = slices.Clone(known)
	}
	code := first.language(first.text(), known)
	at := slices.Index(codes, code)
	if at < 0 {
		first.refuse("the default language, %s, must be among the languages on line %d", code, list.line())
		return nil
	}
	return slices.Insert(slices.Delete(codes, at, at+1), 0, code)
}

var storeName = regexp.MustCompile(`^[\w-]{1,40}$`)

func readStore(v value) string {
	name := v.text()
	if v.given() && !storeName.MatchString(name) {
		v.refuse(`store needs a name of up to 40 plain letters, digits and hyphens, such as "my-school", not %q`, name)
	}
	return name
}

// Find returns the folder whose file is meant: the working one, or the nearest
// above it within a module's root. With no file, that is the root, if there is one.
func Find(root string) string {
	if root == "" {
		return "."
	}
	for dir, _ := os.Getwd(); len(dir) > len(root); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, Name)); err == nil {
			return dir
		}
	}
	return root
}

// Files lists those that [Load] would read.
func Files(folder string) []string {
	files := []string{filepath.Join(folder, Name)}
	if logo := peek(folder, "logo"); logo.given() {
		files = append(files, filepath.Join(folder, logoPath(logo)))
	}
	return files
}

// ListsGames reports whether a folder's file chooses among the games.
func ListsGames(folder string) bool { return peek(folder, "games").given() }

// peek returns one value, unchecked. A file that cannot be read has none.
func peek(folder, key string) value {
	data, _ := os.ReadFile(filepath.Join(folder, Name))
	top, _ := parse(data)
	return top.at(key)
}
