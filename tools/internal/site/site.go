// Package site builds the static site in memory, then writes or serves it.
package site

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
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
	// Folder, if given, is the site's own, which may hold arcade.toml and catalogues.
	// Each of the next four, if given, overrides that file.
	Folder string
	// Only names those of the games to build, as the -games flag does.
	Only string
	// Languages names those to build, with the one at the root first.
	// Otherwise they are English, and every one that has a catalogue.
	Languages []string
	// BaseURL is where the site will be published, ending in a slash. Unless
	// empty, it adds canonical links, link previews and a sitemap.
	BaseURL *string
	// WithSources says whether the site shows its Go.
	WithSources *bool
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
	if err := checkList(options.Games); err != nil {
		return nil, err
	}
	owner, err := options.owner()
	if err != nil {
		return nil, err
	}
	games, err := options.chosenGames(owner)
	if err != nil {
		return nil, err
	}
	languages, catalogues, err := options.languages(owner.Languages)
	if err != nil {
		return nil, err
	}
	program, err := compile(ctx, options, games, !owner.NoSources)
	if err != nil {
		return nil, err
	}
	options.Games = games
	b := &builder{
		Options: options, owner: owner, languages: languages, catalogues: catalogues, addresses: map[string]string{},
	}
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
	readable := Files{}
	if !owner.NoSources {
		if readable, err = forReaders(options.Sources, program.sources, b.addresses, owner); err != nil {
			return nil, err
		}
	}
	if owner.BaseURL != "" {
		b.addAddresses(readable, pages.Language{Code: catalogue.English})
		if whole[sitemapName], err = sitemap(owner.BaseURL, whole, readable); err != nil {
			return nil, err
		}
		previews, err := b.previews()
		if err != nil {
			return nil, err
		}
		maps.Copy(whole, previews)
	}
	maps.Copy(whole, readable)
	return whole, nil
}

// builder is what the languages of one build share.
type builder struct {
	Options
	owner      config.Site
	languages  []pages.Language
	catalogues Files             // by their plain names
	assets     Files             // likewise, and with the catalogues among them
	addresses  map[string]string // of the assets
	moments    map[string]moment // at which each game is pictured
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
		Owner:     b.owner,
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
	if b.owner.BaseURL != "" {
		b.addAddresses(files, language)
	}
	if !b.Offline {
		return files, nil
	}
	if files[language.Folder+manifestName], err = manifest(b.addresses, language, in.Brand()); err != nil {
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
		err = addIcons(b.assets, b.owner)
	} else {
		delete(b.assets, "offline.js")
	}
	if err != nil {
		return err
	}
	addBrand(b.assets, b.owner)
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
