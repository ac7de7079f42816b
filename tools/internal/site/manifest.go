package site

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

const (
	manifestName = "manifest.json"
	inkColour    = "#0d0818" // the pages' background
)

// iconSizes are those that browsers ask of an app, in pixels.
func iconSizes() []int { return []int{192, 512} }

func iconName(size int) string { return fmt.Sprintf("icon-%d.png", size) }

func addIcons(assets Files) (err error) {
	for _, size := range iconSizes() {
		if assets[iconName(size)], err = picture.Icon(size); err != nil {
			return err
		}
	}
	return nil
}

// manifest describes the site as an app. It gives no id, so the start address
// is its identity, and two copies on one origin are two apps.
func manifest(assets map[string]string, language pages.Language) ([]byte, error) {
	top, words := strings.Repeat("../", strings.Count(language.Folder, "/")), language.Door()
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
		"name":             words.Say("Boxing Arcade"),
		"short_name":       words.Say("{@the app's short name}Boxing"),
		"description":      words.Say("Boxing games, playable by keys, pad or touch, and by ear alone."),
		"lang":             language.Tag,
		"categories":       []string{"games"},
		"start_url":        "index.html",
		"scope":            "./" + top,
		"display":          "standalone",
		"background_color": inkColour,
		"theme_color":      inkColour,
		"icons":            icons,
	}, "", "  ")
	return append(text, '\n'), err
}
