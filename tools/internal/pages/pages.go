// Package pages turns the templates and the games' definitions into the
// site's HTML.
package pages

import (
	"bytes"
	"encoding/json"
	"fmt"
	"html/template"
	"io/fs"
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
)

// Input is everything the pages are made from.
type Input struct {
	Templates fs.FS // static/templates
	Games     []engine.Definition
	// Assets maps a name, such as "arcade.css" or a game's picture
	// "<name>.svg", to its path from the site's root. It is nil if only the words are wanted.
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
	// Language is that of these pages. Its zero value is English, at the site's root.
	Language Language
	// Languages lists all that the site has.
	Languages []Language
	// Owner is what the site's own file chooses.
	Owner config.Site
}

// Unreachable is among an Offline site's pages, but has no address: the service
// worker shows it in place of any page that it can neither fetch nor find.
const Unreachable = "unreachable.html"

// Render returns one language's pages and games.json, by their paths in the site.
func Render(in Input) (map[string][]byte, error) { return renderWith(in, text.Count) }

// Sentences tells meet of each that the pages show, and of its plural if it has one.
func Sentences(in Input, meet func(sentence, plural string)) error {
	in.Language = Language{Tag: "en", Translate: func(sentence string, _ int) string {
		meet(sentence, "")
		return sentence
	}}
	in.Languages = []Language{in.Language, {Tag: "und"}}
	_, err := renderWith(in, func(_ int, one, many string, _ ...any) string {
		meet(one, many)
		return ""
	})
	return err
}

func renderWith(in Input, count func(int, string, string, ...any) string) (map[string][]byte, error) {
	templates, err := template.New("").Funcs(templateFuncs(wording{})).Funcs(template.FuncMap{"count": count}).
		ParseFS(in.Templates, "*.html")
	if err != nil {
		return nil, fmt.Errorf("reading the page templates: %w", err)
	}
	files := map[string][]byte{}
	for _, p := range plan(in) {
		var html bytes.Buffer
		keys := keymap.DefaultKeys()
		if p.Game != nil && p.Game.ForTwo() {
			keys = keymap.DefaultSharedKeys()
		}
		words := newWording(in.Language, keys)
		if err := templates.Funcs(templateFuncs(words)).ExecuteTemplate(&html, p.template, p); err != nil {
			return nil, fmt.Errorf("making %s: %w", p.path, err)
		}
		finished := []byte(words.page(html.String()))
		if in.Host != "" {
			finished = withoutLinks(finished)
		}
		files[in.Language.Folder+p.path] = finished
	}
	files[in.Language.Folder+"games.json"], err = listGames(in.Games, in.Language.Door())
	return files, err
}

func templateFuncs(words wording) template.FuncMap {
	return template.FuncMap{
		"actions":       engine.Actions,
		"actionTitle":   keymap.ActionLabel,
		"onPad":         func(action engine.Action) bool { return len(keymap.DefaultPad().Inputs(action)) > 0 },
		"capital":       words.capital,
		"key":           words.key,
		"own":           text.Verbatim,
		"levels":        engine.Levels,
		"longestName":   func() int { return engine.LongestName },
		"traits":        traits,
		"settingGroups": settingGroups,
	}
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
	pages := slices.Concat([]page{frontPage(in)}, sitePages(in), careerPages(in))
	if in.Offline {
		pages = append(pages, page{
			Input: in, path: Unreachable, template: "unreachable.html", Title: in.titled("You are offline"),
			Description: "This page needs a connection.",
		})
	}
	for _, def := range in.Games {
		folder := "games/" + def.Name + "/"
		pages = append(pages, page{
			Input: in, path: folder + "index.html", template: "game.html", Game: &game{Definition: def},
			Title: in.titled(def.Title), Description: def.Pitch,
		}, page{
			Input: in, path: folder + "sounds.html", template: "sounds.html", Game: &game{Definition: def},
			Title:       in.titled(text.Fill("The sounds of {$game}", def.Title)),
			Description: text.Fill("Hear every cue in {$game}, and what each one means.", def.Title),
		})
		if def.Practice != nil {
			pages = append(pages, practicePages(in, folder, def)...)
		}
		if versus := def.Versus; versus != nil {
			pages = append(pages, page{
				Input: in, path: folder + "versus.html", template: "game.html", Game: &game{Definition: *versus},
				Title: in.titled(text.Fill("{$game} for two players", def.Title)), Description: versus.Pitch,
			})
		}
	}
	return pages
}

// practicePages are the one on which a game is rehearsed, and the lesson in its sounds.
func practicePages(in Input, folder string, def engine.Definition) []page {
	practice := &game{Definition: def.Practice(), Rehearses: def.Title}
	return []page{{
		Input: in, path: folder + "sparring.html", template: "game.html", Game: practice,
		Title: in.titled(text.Fill("Sparring for {$game}", def.Title)), Description: practice.Pitch,
	}, {
		Input: in, path: folder + "sparring-sounds.html", template: "sounds.html", Game: practice,
		Title:       in.titled(text.Fill("The sounds of sparring for {$game}", def.Title)),
		Description: "Hear every cue of sparring, and what each one means.",
	}}
}

// Top is the way from this page up to the site's root, where the assets and sources are.
func (p page) Top() string {
	if p.path == Unreachable {
		return "SITE-ROOT/" // for the service worker to fill in
	}
	return strings.Repeat("../", strings.Count(p.Language.Folder+p.path, "/"))
}

// Root is the way from this page up to the folder of its language.
func (p page) Root() string {
	if p.path == Unreachable {
		return p.Top() + p.Language.Folder
	}
	return strings.Repeat("../", strings.Count(p.path, "/"))
}

// IsFront reports whether the page is the one that the site opens on.
func (p page) IsFront() bool { return p.path == "index.html" }

// Beside is the way from a game's page to the folder that has its others.
func (p page) Beside() string {
	if p.IsFront() {
		return "games/" + p.Game.Name + "/"
	}
	return ""
}

// Source is the way from this page to its game's Go.
func (p page) Source() string {
	switch {
	case p.IsBout():
		return p.Top() + "src/games/career/bout.go.html"
	case p.Language.Folder == "":
		return p.Beside() + "source.html"
	default:
		return p.Top() + "games/" + p.Game.Name + "/source.html"
	}
}

// GamePath is the page's path in the site if a game is played on it, and
// otherwise empty.
func (p page) GamePath() string {
	if p.template != "game.html" {
		return ""
	}
	return p.Language.Folder + p.Beside() + p.path
}

// Asset is the way from this page to an asset.
func (p page) Asset(name string) (string, error) {
	path, found := p.Assets[name]
	if !found && p.Assets != nil {
		return "", fmt.Errorf("there is no asset called %s", name)
	}
	return p.Top() + path, nil
}

func listGames(games []engine.Definition, words *text.Door) ([]byte, error) {
	type entry struct {
		Name  string `json:"name"`
		Title string `json:"title"`
		Kit   string `json:"kit"`
	}
	entries := make([]entry, len(games))
	for i, def := range games {
		entries[i] = entry{Name: def.Name, Title: words.Say(def.Title), Kit: def.Kit}
	}
	text, err := json.MarshalIndent(entries, "", "  ")
	return append(text, '\n'), err
}
