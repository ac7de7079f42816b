package site

import (
	"context"
	"io/fs"
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/extract"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

// Sentences returns all that a player can meet on any site of a module's games:
// what the program can say, and what the pages and the manifest show.
func Sentences(ctx context.Context, options Options) ([]catalogue.Sentence, error) {
	c, err := newCompiler(ctx, options)
	if err != nil {
		return nil, err
	}
	defer c.close()
	var packages []extract.Package
	shown := c.shownModules()
	for _, pkg := range c.packages {
		packages = append(packages, extract.Package{
			ImportPath: pkg.ImportPath, Dir: pkg.Dir, GoFiles: pkg.GoFiles,
			Followed: slices.Contains(shown, pkg.Module.Path) && pkg.ImportPath != module.Arcade+"/engine/text",
		})
	}
	found, err := extract.FromProgram(packages)
	if err != nil {
		return nil, err
	}

	templates, err := fs.Sub(options.Sources, templateSources)
	if err != nil {
		return nil, err
	}
	meet := func(sentence, plural string) { found.AddShown(sentence, plural, templateSources) }
	for _, in := range shapesOf(options.Games) {
		in.Templates = templates
		if err := pages.Sentences(in, meet); err != nil {
			return nil, err
		}
	}
	_, err = manifest(nil, pages.Language{Translate: func(sentence string, _ int) string {
		meet(sentence, "")
		return sentence
	}}, pages.Brand{})
	return found.Sentences(), err
}

// shapesOf returns sites that between them take every branch of the templates.
func shapesOf(games []engine.Definition) []pages.Input {
	shapes := []pages.Input{{Games: games, Offline: true}, {Games: games, Owner: config.Site{Games: gamelist.Names(games)}}}
	for _, def := range games {
		if def.Practice != nil { // a duel with no career
			only := []engine.Definition{def}
			return append(shapes, pages.Input{Games: []engine.Definition{def, def}}, // with a lobby
				pages.Input{Games: only, Offline: true}, pages.Input{Games: only, Host: pages.Playables})
		}
	}
	return shapes
}
