// Package site builds the static site in memory, then writes or serves it.
package site

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/gamelist"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

// Places in the sources.
const (
	assetSources    = "static/assets"
	templateSources = "static/templates"
)

// Places in the site.
const (
	assetFolder  = "assets/"
	sourceFolder = "src/"
	wasmName     = "arcade.wasm"
)

// digestBytes is how much of a hash goes into a name.
const digestBytes = 5

// Options says what to build.
type Options struct {
	Sources fs.FS `json:"-"` // the arcade's, laid out as its repository is
	// Module is the one whose program is compiled. If none is given, it is Sources.
	Module module.Module
	Games  []engine.Definition `json:"-"` // the module's list
	// Only, if given, names those of the games to build, as the -games flag does.
	Only string
	// BaseURL, if given, is where the site will be published, ending in a
	// slash. It adds canonical links and a sitemap.
	BaseURL string
	// Host, if given, names the platform that this build of one game is for.
	Host string
	// Offline makes the site an app that plays with no network.
	Offline bool
	// Shrink has the linked program rewritten, if its release of Go allows.
	Shrink bool
}

// Files is a site: each file's contents by its slash-separated path.
type Files map[string][]byte

// Build makes the whole site. The same sources and Go release give the same
// bytes, wherever it runs.
func Build(ctx context.Context, options Options) (Files, error) {
	games, err := options.chosenGames()
	if err != nil {
		return nil, err
	}
	program, err := compile(ctx, options, games)
	if err != nil {
		return nil, err
	}
	options.Games = games
	assets, err := gatherAssets(ctx, options)
	if err != nil {
		return nil, err
	}
	maps.Copy(assets, program.assets)
	addresses := map[string]string{}
	for name, data := range assets {
		addresses[name] = assetFolder + hashedName(name, data)
	}
	files, err := forPlayers(options, assets, addresses)
	if err != nil {
		return nil, err
	}
	if files[licencesName] = program.licences; options.Host != "" {
		return files, nil
	}
	unreachable := files[pages.Unreachable]
	delete(files, pages.Unreachable)
	readable, err := forReaders(options.Sources, program.sources, addresses)
	if err != nil {
		return nil, err
	}

	whole := Files{}
	if options.BaseURL != "" {
		files.addCanonicalLinks(options.BaseURL)
		readable.addCanonicalLinks(options.BaseURL)
		if whole[sitemapName], err = sitemap(options.BaseURL, files, readable); err != nil {
			return nil, err
		}
	}
	if options.Offline {
		if whole[workerName], err = serviceWorker(options.Sources, files, unreachable); err != nil {
			return nil, err
		}
	}
	maps.Copy(whole, readable)
	maps.Copy(whole, files)
	return whole, nil
}

// chosenGames returns the games to build, or why they cannot be a site.
func (o Options) chosenGames() ([]engine.Definition, error) {
	if len(o.Games) == 0 {
		return nil, fmt.Errorf("%s lists no games yet. To start one: go tool arcade new NAME", module.GameList)
	}
	listed := map[string]bool{}
	for _, def := range o.Games {
		if listed[def.Name] {
			return nil, fmt.Errorf("%s lists two games named %q; each needs a name of its own",
				module.GameList, def.Name)
		}
		listed[def.Name] = true
	}
	games, err := gamelist.Choose(o.Games, cmp.Or(o.Only, gamelist.Every))
	if err != nil {
		return nil, fmt.Errorf("-games: %w", err)
	}
	if o.Host != "" && len(games) != 1 {
		return nil, fmt.Errorf("-host %s takes exactly one game, not %d. Name it, as in -games %s",
			o.Host, len(games), games[0].Name)
	}
	return games, nil
}

// forPlayers returns the part of the site that is needed to play.
func forPlayers(options Options, assets Files, addresses map[string]string) (Files, error) {
	templates, err := fs.Sub(options.Sources, templateSources)
	if err != nil {
		return nil, err
	}
	pictures := map[string][]byte{}
	for _, def := range options.Games {
		pictures[def.Name] = assets[def.Name+".svg"]
	}
	files, err := pages.Render(pages.Input{
		Templates: templates,
		Games:     options.Games,
		Assets:    addresses,
		Pictures:  pictures,
		WasmSize:  len(assets[wasmName]),
		Host:      options.Host,
		Offline:   options.Offline,
	})
	if err != nil {
		return nil, fmt.Errorf("rendering the pages: %w", err)
	}
	for name, data := range assets {
		// A hosted build has one page, and needs only what that page names.
		if options.Host == "" || bytes.Contains(files["index.html"], []byte(addresses[name])) {
			files[addresses[name]] = data
		}
	}
	if options.Offline {
		if files[manifestName], err = manifest(addresses); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// gatherAssets returns everything but the program that the pages load, by its plain name.
func gatherAssets(ctx context.Context, options Options) (Files, error) {
	assets, err := readTree(options.Sources, assetSources)
	if err != nil {
		return nil, err
	}
	if assets["wasm_exec.js"], err = goRuntimeScript(ctx, options.Module.Root); err != nil {
		return nil, err
	}
	if options.Host != pages.Playables {
		delete(assets, "host-playables.js")
	}
	if options.Offline {
		err = addIcons(assets)
	} else {
		delete(assets, "offline.js")
	}
	if err != nil {
		return nil, err
	}
	addCards(assets, options)
	pictures, err := gamePictures(options.Games)
	for name, svg := range pictures {
		assets[name+".svg"] = svg
	}
	return assets, err
}

// hashedName puts a digest of the contents before the extension, so that no
// cache can pair one build's script with another's program.
func hashedName(name string, data []byte) string {
	digest := sha256.Sum256(data)
	extension := path.Ext(name)
	return fmt.Sprintf("%s.%x%s", strings.TrimSuffix(name, extension), digest[:digestBytes], extension)
}

// readTree returns every file under a folder, by its path from that folder.
func readTree(sources fs.FS, folder string) (Files, error) {
	files := Files{}
	err := fs.WalkDir(sources, folder, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		files[strings.TrimPrefix(name, folder+"/")], err = fs.ReadFile(sources, name)
		return err
	})
	return files, err
}
