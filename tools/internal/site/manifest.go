package site

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

const manifestName = "manifest.json"

// iconSizes are those that browsers ask of an app, in pixels.
func iconSizes() []int { return []int{192, 512} }

func iconName(size int) string { return fmt.Sprintf("icon-%d.png", size) }

// addIcons makes them of the owner's logo, if that is made of pixels.
func addIcons(assets Files, owner config.Site) (err error) {
	for _, size := range iconSizes() {
		if logo := owner.Logo; logo != nil && logo.Image != nil {
			assets[iconName(size)], err = picture.IconOf(logo.Image, owner.Colours.Background(), size)
		} else {
			assets[iconName(size)], err = picture.Icon(size)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// manifest describes the site as an app. It gives no id, so the start address
// is its identity, and two copies on one origin are two apps.
func manifest(assets map[string]string, language pages.Language, brand pages.Brand) ([]byte, error) {
	top, words := strings.Repeat("../", strings.Count(language.Folder, "/")), language.Door()
	about := pages.Own(brand.Tagline, "Boxing games, playable by keys, pad or touch, and by ear alone.")
	var icons []map[string]string
	for _, size := range iconSizes() {
		for _, purpose := range []string{"any", "maskable"} {
			icons = append(icons, map[string]string{
				"src":     top + assets[iconName(size)],
				"sizes":   fmt.Sprintf("%[1]dx%[1]d", size),
				"type":    "image/png",
				"purpose": purpose,
			})
		}
	}
	text, err := json.MarshalIndent(map[string]any{
		"name":             words.Say(brand.Name()),
		"short_name":       words.Say(pages.Own(brand.Title, "{@the app's short name}Boxing")),
		"description":      words.Say(about),
		"lang":             language.Tag,
		"categories":       []string{"games"},
		"start_url":        "index.html",
		"scope":            "./" + top,
		"display":          "standalone",
		"background_color": brand.Background,
		"theme_color":      brand.Background,
		"icons":            icons,
	}, "", "  ")
	return append(text, '\n'), err
}
