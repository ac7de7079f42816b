package site

import (
	"cmp"
	"io/fs"

	"github.com/boxingarcade/boxingarcade/tools/internal/catalogue"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/reading"
)

const (
	// The stylesheet is kept out of static/assets, so that it is not among
	// what a player's browser stores for offline play.
	readingSources = "static/reading"
	readingStyles  = "reading.css"

	// goMod keeps a build's Go files out of any module that the build lies in.
	goMod = "// This keeps the site's Go files out of any module around it.\nmodule site\n"
)

// forReaders returns the part of the site that shows how it works. Players
// download none of it. assets gives each asset's path by its plain name.
func forReaders(arcade fs.FS, sources []reading.Source, assets map[string]string, owner config.Site) (Files, error) {
	templates, err := fs.Sub(arcade, readingSources)
	if err != nil {
		return nil, err
	}
	styles, err := fs.ReadFile(templates, readingStyles)
	if err != nil {
		return nil, err
	}
	stylesAddress := assetFolder + hashedName(readingStyles, styles)
	stylesheets, brand := []string{assets["arcade.css"], stylesAddress}, pages.BrandOf(owner, catalogue.English)
	if owner.Colours != nil {
		stylesheets = append(stylesheets, assets[pages.ThemeName])
	}
	files, err := reading.Render(reading.Input{
		Module:      module.Arcade,
		Sources:     sources,
		Templates:   templates,
		Stylesheets: stylesheets,
		Icon:        cmp.Or(assets[brand.Logo], assets["icon-192.png"]),
		SideTrip:    assets["side-trip.js"],
		Look:        []string{assets["stored.js"], assets["look.js"]},
		Brand:       brand,
		Logo:        assets[brand.Logo],
	})
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		files[source.Address] = []byte(source.Text)
	}
	files[stylesAddress], files["go.mod"] = styles, []byte(goMod)
	return files, nil
}
