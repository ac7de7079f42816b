// Package reading makes the pages for people who want to see how the games
// work: each Go file, highlighted and linked, an index, and the guides.
package reading

import (
	"bytes"
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

// Source is a published Go file.
type Source struct {
	Name    string // its package's import path, less Input.Module, and its own name
	Address string // its path in the site
	Text    string
	Game    *engine.Definition // the game whose page it lies beside, or nil
}

// Input is everything the pages are made from.
type Input struct {
	Module      string // the arcade's import path
	Sources     []Source
	Templates   fs.FS    // static/reading
	Stylesheets []string // their paths in the site
	Icon        string   // its path, or empty in a site that has none
	SideTrip    string   // the path of the script that keeps the way back to a game
	Look        []string // and of those that give a page the look that the player has set
	Brand       pages.Brand
	Logo        string // the path of the Brand's, if it has one
}

// Render returns the pages by their paths in the site.
func Render(in Input) (map[string][]byte, error) {
	lib, err := newLibrary(in.Module, in.Sources)
	if err != nil {
		return nil, err
	}
	templates, err := template.ParseFS(in.Templates, "*.html")
	if err != nil {
		return nil, fmt.Errorf("reading the source pages' templates: %w", err)
	}

	files := map[string][]byte{}
	for _, p := range lib.plan() {
		p.Input, p.lib = in, lib
		var html bytes.Buffer
		if err := templates.ExecuteTemplate(&html, p.template, p); err != nil {
			return nil, fmt.Errorf("making %s: %w", p.Path, err)
		}
		files[p.Path] = html.Bytes()
	}
	return files, nil
}

// page is what a template is given.
type page struct {
	Input
	lib                *library
	template           string
	Path               string
	Title, Description string
	File               *file // on a source page
}

func (lib *library) plan() []page {
	plan := []page{
		{
			Path: indexPath, template: "index.html", Title: "The source",
			Description: "Every Go file behind the games, highlighted, with each name linked to its declaration.",
		},
		{
			Path: "guides/frame.html", template: "frame.html", Title: "How a frame works",
			Description: "The thirteen steps of a game's frame, each beside the Go code that does it.",
		},
		{
			Path: "guides/punches.html", template: "punches.html", Title: "Punch mechanics",
			Description: "The timing, reach and damage of each punch, how one is judged, and what difficulty changes.",
		},
	}
	if lib.hasTour() {
		plan = append(plan, page{
			Path: tourPath, template: "tour.html", Title: "A guided tour",
			Description: "Follow one jab through the running Go, from its key to a knockdown, in developer tools.",
		})
	}
	for _, f := range lib.files {
		plan = append(plan, page{
			Path: f.Page(), template: "source.html", Title: f.Name, Description: f.Package.Summary, File: f,
		})
	}
	return plan
}

// Policy is the page's Content Security Policy.
func (page) Policy() string { return pages.Policy }

// To is the way from this page to an address given from the site's root.
func (p page) To(address string) string {
	if fragment, here := strings.CutPrefix(address, p.Path+"#"); here {
		return "#" + fragment
	}
	up := ""
	for dir := path.Dir(p.Path); dir != "."; dir = path.Dir(dir) {
		if rest, inside := strings.CutPrefix(address, dir+"/"); inside {
			return up + rest
		}
		up += "../"
	}
	return up + address
}
