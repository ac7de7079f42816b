package site

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/reading"
)

const (
	modulePath = "github.com/boxingarcade/boxingarcade"

	// The stylesheet is kept out of static/assets, so that it is not among
	// what a player's browser stores for offline play.
	readingSources = "static/reading"
	readingStyles  = "reading.css"
)

// forReaders returns the part of the site that shows how it works. Players
// download none of it. assets gives each asset's path by its plain name.
func forReaders(options Options, assets map[string]string) (Files, error) {
	files, err := goSources(options.Sources, options.Games)
	if err != nil {
		return nil, err
	}
	templates, err := fs.Sub(options.Sources, readingSources)
	if err != nil {
		return nil, err
	}
	styles, err := fs.ReadFile(templates, readingStyles)
	if err != nil {
		return nil, err
	}
	stylesAddress := assetFolder + hashedName(readingStyles, styles)
	rendered, err := reading.Render(reading.Input{
		Module:      modulePath,
		Sources:     describeSources(files, options.Games),
		Templates:   templates,
		Stylesheets: []string{assets["arcade.css"], stylesAddress},
		Icon:        assets["icon-192.png"],
		SideTrip:    assets["side-trip.js"],
	})
	if err != nil {
		return nil, err
	}
	maps.Copy(files, rendered)
	files[stylesAddress] = styles
	return files, nil
}

// describeSources says where each of goSources' files came from.
func describeSources(files Files, games []engine.Definition) (sources []reading.Source) {
	gameAt := map[string]*engine.Definition{}
	for _, def := range games {
		gameAt[gameSource(def)] = &def
	}
	for address, text := range files {
		sources = append(sources, reading.Source{
			Name:    strings.TrimPrefix(address, sourceFolder),
			Address: address,
			Text:    string(text),
			Game:    gameAt[address],
		})
	}
	return sources
}

func gameSource(def engine.Definition) string { return path.Join("games", def.Name, "game.go") }

// goSources returns the program's Go files, tests aside: each game's beside
// its page, and the rest under src/.
func goSources(sources fs.FS, games []engine.Definition) (Files, error) {
	all, err := readTree(sources, ".")
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, def := range games {
		name := gameSource(def)
		if files[name] = all[name]; files[name] == nil {
			return nil, fmt.Errorf("the game named %q must be written in %s", def.Name, name)
		}
	}
	for name, data := range all {
		isProgram := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
		if isProgram && files[name] == nil {
			files[sourceFolder+name] = data
		}
	}
	return files, nil
}
