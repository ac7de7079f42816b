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
	// Folder, if given, is the site's own, which may hold catalogues.
	Folder string
	// Languages, if given, names those to build, with the one at the root first.
	// Otherwise they are English, and every one that has a catalogue.
	Languages []string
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
	languages, catalogues, err := options.languages()
	if err != nil {
		return nil, err
	}
	program, err := compile(ctx, options, games)
	if err != nil {
		return nil, err
	}
	options.Games = games
	b := &builder{Options: options, languages: languages, catalogues: catalogues, addresses: map[string]string{}}
	if err := b.gatherAssets(ctx); err != nil {
		return nil, err
	}
	maps.Copy(b.assets, program.assets)
	maps.Copy(b.assets, catalogues)
	for name, data := range b.assets {
		b.addresses[name] = assetFolder + hashedName(name, data)
	}

	whole := Files{}
	for _, language := range languages {
		files, err := b.forPlayers(language, program.licences)
		if err != nil {
			return nil, err
		}
		maps.Copy(whole, files)
	}
	if options.Host != "" {
		return whole, nil
	}
	readable, err := forReaders(options.Sources, program.sources, b.addresses)
	if err != nil {
		return nil, err
	}
	if options.BaseURL != "" {
		readable.addCanonicalLinks(options.BaseURL)
		if whole[sitemapName], err = sitemap(options.BaseURL, whole, readable); err != nil {
			return nil, err
		}
	}
	maps.Copy(whole, readable)
	return whole, nil
}

// builder is what the languages of one build share.
type builder struct {
	Options
	languages  []pages.Language
	catalogues Files             // by their plain names
	assets     Files             // likewise, and with the catalogues among them
	addresses  map[string]string // of the assets
	moments    map[string]moment // at which each game is pictured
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

// forPlayers returns the part of the site that is needed to play in one language.
func (b *builder) forPlayers(language pages.Language, licences []byte) (files Files, err error) {
	in := pages.Input{
		Games:     b.Games,
		Assets:    b.addresses,
		WasmSize:  len(b.assets[wasmName]),
		Host:      b.Host,
		Offline:   b.Offline,
		Language:  language,
		Languages: b.languages,
	}
	if in.Templates, err = fs.Sub(b.Sources, templateSources); err != nil {
		return nil, err
	}
	if in.Pictures, err = b.pictures(language.Translate); err != nil {
		return nil, err
	}
	if files, err = pages.Render(in); err != nil {
		return nil, fmt.Errorf("rendering the pages: %w", err)
	}
	for name, data := range b.assets {
		// A hosted build has one page, and needs only what that page names.
		needed := b.Host == "" || bytes.Contains(files["index.html"], []byte(b.addresses[name]))
		if needed && (b.catalogues[name] == nil || name == language.Catalogue) {
			files[b.addresses[name]] = data
		}
	}
	files[licencesName] = licences
	unreachable := files[language.Folder+pages.Unreachable]
	delete(files, language.Folder+pages.Unreachable)
	if b.BaseURL != "" {
		files.addCanonicalLinks(b.BaseURL)
	}
	if !b.Offline {
		return files, nil
	}
	if files[language.Folder+manifestName], err = manifest(b.addresses, language); err != nil {
		return nil, err
	}
	files[language.Folder+workerName], err = serviceWorker(b.Sources, files, language.Folder, unreachable)
	return files, err
}

// gatherAssets finds everything but the program and the catalogues that the pages load.
func (b *builder) gatherAssets(ctx context.Context) (err error) {
	if b.assets, err = readTree(b.Sources, assetSources); err != nil {
		return err
	}
	if b.assets["wasm_exec.js"], err = goRuntimeScript(ctx, b.Module.Root); err != nil {
		return err
	}
	if b.Host != pages.Playables {
		delete(b.assets, "host-playables.js")
	}
	if b.Offline {
		err = addIcons(b.assets)
	} else {
		delete(b.assets, "offline.js")
	}
	if err != nil {
		return err
	}
	addCards(b.assets, b.Options)
	if b.moments, err = forEachGame(b.Games, flatteringMoment); err != nil {
		return err
	}
	thumbnails, err := b.pictures(wordless)
	for name, svg := range thumbnails {
		b.assets[name+".svg"] = svg
	}
	return err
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
