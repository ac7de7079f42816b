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
	Sources fs.FS // laid out as the repository is
	Games   []engine.Definition
	// BaseURL, if given, is where the site will be published, ending in a
	// slash. It adds canonical links and a sitemap.
	BaseURL string
	// Host, if given, names the platform that this build of one game is for.
	Host string
	// Offline makes the site an app that plays with no network.
	Offline bool
}

// Files is a site: each file's contents by its slash-separated path.
type Files map[string][]byte

// Build makes the whole site. The same sources and Go release give the same
// bytes, wherever it runs.
func Build(ctx context.Context, options Options) (Files, error) {
	assets, err := gatherAssets(ctx, options)
	if err != nil {
		return nil, err
	}
	addresses := map[string]string{}
	for name, data := range assets {
		addresses[name] = assetFolder + hashedName(name, data)
	}
	files, err := forPlayers(options, assets, addresses)
	if err != nil || options.Host != "" {
		return files, err
	}
	unreachable := files[pages.Unreachable]
	delete(files, pages.Unreachable)
	readable, err := forReaders(options, addresses)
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
	files[licencesName], err = licences(options.Sources)
	return files, err
}

// gatherAssets returns everything that the pages load, by its plain name.
func gatherAssets(ctx context.Context, options Options) (Files, error) {
	assets, err := readTree(options.Sources, assetSources)
	if err != nil {
		return nil, err
	}
	program, err := compile(ctx, options.Sources)
	if err != nil {
		return nil, err
	}
	maps.Copy(assets, program)
	if assets["wasm_exec.js"], err = goRuntimeScript(ctx); err != nil {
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
