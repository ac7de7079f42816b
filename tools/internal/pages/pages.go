// Package pages turns the templates and the games' definitions into the
// site's HTML.
package pages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Input is everything the pages are made from.
type Input struct {
	Templates fs.FS // static/templates
	Games     []engine.Definition
	// Assets maps a name, such as "arcade.css" or a game's picture
	// "<name>.svg", to its path from the site's root.
	Assets map[string]string
	// Pictures holds each game's SVG by the game's name. Any apostrophe in one
	// is written as an entity.
	Pictures map[string][]byte
	WasmSize int // bytes, uncompressed, for the progress bar
	// Host names the platform that the build is for, or is empty. With one,
	// the first game's page is the only page.
	Host string
	// Offline has pages offer the site as an app, and start its service worker.
	Offline bool
}

// Unreachable is among an Offline site's pages, but has no address: the service
// worker shows it in place of any page that it can neither fetch nor find.
const Unreachable = "unreachable.html"

const siteName = "Boxing Arcade"

// Render returns the pages and games.json, by their paths in the site.
func Render(in Input) (map[string][]byte, error) {
	templates, err := template.New("").Funcs(templateFuncs()).ParseFS(in.Templates, "*.html")
	if err != nil {
		return nil, fmt.Errorf("reading the page templates: %w", err)
	}
	files := map[string][]byte{}
	for _, p := range plan(in) {
		var html bytes.Buffer
		templates.Funcs(template.FuncMap{"key": usualKey})
		if p.Game != nil && p.Game.ForTwo() {
			templates.Funcs(template.FuncMap{"key": sharedKey})
		}
		if err := templates.ExecuteTemplate(&html, p.template, p); err != nil {
			return nil, fmt.Errorf("making %s: %w", p.path, err)
		}
		files[p.path] = html.Bytes()
		if in.Host != "" {
			files[p.path] = withoutLinks(html.Bytes())
		}
	}
	files["games.json"], err = listGames(in.Games)
	return files, err
}

// page is what a template is given.
type page struct {
	Input
	path, template     string
	Title, Description string
	Game               *game // nil on a page that belongs to no game
}

func plan(in Input) []page {
	if in.Host != "" {
		return hostedPages(in)
	}
	pages := sitePages(in)
	if in.Offline {
		pages = append(pages, page{
			Input: in, path: Unreachable, template: "unreachable.html", Title: "You are offline – " + siteName,
			Description: "This page needs a connection.",
		})
	}
	for _, def := range in.Games {
		folder := "games/" + def.Name + "/"
		pages = append(pages, page{
			Input: in, path: folder + "index.html", template: "game.html", Game: &game{def},
			Title: def.Title + " – " + siteName, Description: def.Pitch,
		}, page{
			Input: in, path: folder + "sounds.html", template: "sounds.html", Game: &game{def},
			Title:       "The sounds of " + def.Title + " – " + siteName,
			Description: "Hear every cue in " + def.Title + ", and what each one means.",
		})
		if versus := def.Versus; versus != nil {
			pages = append(pages, page{
				Input: in, path: folder + "versus.html", template: "game.html", Game: &game{*versus},
				Title: def.Title + " for two players – " + siteName, Description: versus.Pitch,
			})
		}
	}
	return pages
}

// Root is the way from this page up to the site's root.
func (p page) Root() string {
	if p.path == Unreachable {
		return "SITE-ROOT/" // for the service worker to fill in
	}
	return strings.Repeat("../", strings.Count(p.path, "/"))
}

// GamePath is the page's path in the site if a game is played on it, and
// otherwise empty.
func (p page) GamePath() string {
	if p.template != "game.html" {
		return ""
	}
	return p.path
}

// Asset is the way from this page to an asset.
func (p page) Asset(name string) (string, error) {
	path, found := p.Assets[name]
	if !found {
		return "", fmt.Errorf("there is no asset called %s", name)
	}
	return p.Root() + path, nil
}

func listGames(games []engine.Definition) ([]byte, error) {
	type entry struct {
		Name  string `json:"name"`
		Title string `json:"title"`
		Kit   string `json:"kit"`
	}
	entries := make([]entry, len(games))
	for i, def := range games {
		entries[i] = entry{Name: def.Name, Title: def.Title, Kit: def.Kit}
	}
	text, err := json.MarshalIndent(entries, "", "  ")
	return append(text, '\n'), err
}
