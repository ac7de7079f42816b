// Package site builds the static site in memory, then writes or serves it.
package site

import (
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

// Options says what to build.
type Options struct {
	Sources fs.FS // laid out as the repository is
	Games   []engine.Definition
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
	files := Files{}
	addresses := map[string]string{}
	for name, data := range assets {
		addresses[name] = assetFolder + hashedName(name, data)
		files[addresses[name]] = data
	}

	readable, err := forReaders(options, addresses)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, readable)

	templates, err := fs.Sub(options.Sources, templateSources)
	if err != nil {
		return nil, err
	}
	rendered, err := pages.Render(pages.Input{
		Templates: templates,
		Games:     options.Games,
		Assets:    addresses,
		WasmSize:  len(assets[wasmName]),
	})
	if err != nil {
		return nil, fmt.Errorf("rendering the pages: %w", err)
	}
	maps.Copy(files, rendered)
	return files, nil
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
	for _, def := range options.Games {
		if assets[def.Name+".svg"], err = gamePicture(def); err != nil {
			return nil, err
		}
	}
	return assets, nil
}

// hashedName puts a digest of the contents before the extension, so that no
// cache can pair one build's script with another's program.
func hashedName(name string, data []byte) string {
	digest := sha256.Sum256(data)
	extension := path.Ext(name)
	return fmt.Sprintf("%s.%x%s", strings.TrimSuffix(name, extension), digest[:5], extension)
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
