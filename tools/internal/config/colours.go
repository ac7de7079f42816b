package config

import (
	"encoding/hex"
	"fmt"
	"image/color"
	"math"
	"strings"

	"golang.org/x/image/colornames"
)

// Palette has every colour of the pages, by its key under [colours].
type Palette map[string]color.RGBA

// role is a key under [colours], and its property and value in arcade.css.
type role struct {
	key, property, usual string
	// share, unless zero, is how much text is mixed into the owner's background for a colour not given.
	share float64
}

func roles() []role {
	return []role{
		{"background", "ink", "#0d0818", 0},
		{"text", "text", "#f7f2ff", 0},
		{"accent", "magenta", "#ff3d94", 0},
		{"link", "cyan", "#35e6ff", 0},
		{"highlight", "gold", "#ffd23f", 0},
		{"panel", "panel", "#1a1130", 0.05},
		{"button", "raised", "#2a1d4a", 0.12},
		{"border", "line", "#7a68ad", 0.55},
		{"soft_text", "soft", "#cdc2e8", 0.85},
	}
}

func colourKeys() (keys []string) {
	for _, r := range roles() {
		keys = append(keys, r.key)
	}
	return keys
}

// The source listings keep colours of their own, on greys that suit any palette.
const (
	listingPaper = "#121216"
	listingMark  = "#26262e"
)

func readColours(table value) Palette {
	table.allow(colourKeys())
	if len(table.keys()) == 0 {
		return nil
	}
	palette, readable := Palette{}, true
	for _, r := range roles() {
		switch v := table.at(r.key); {
		case v.given():
			palette[r.key] = v.colour()
			readable = readable && !v.refused()
		case r.share > 0 && table.at("background").given():
			palette[r.key] = mix(palette["background"], palette["text"], r.share)
		default:
			palette[r.key], _ = parseColour(r.usual)
		}
	}
	if readable {
		palette.checkContrast(table)
	}
	return palette
}

func (v value) colour() color.RGBA {
	colour, valid := parseColour(v.text())
	if !valid {
		hint := ""
		if _, lacksHash := parseColour("#" + v.text()); lacksHash {
			hint = fmt.Sprintf("; did you mean %q?", "#"+v.text())
		} else if name := nearest(v.text(), colornames.Names); name != "" {
			hint = fmt.Sprintf("; did you mean %q?", name)
		}
		v.refuse(`%s needs a colour such as "#0b2545" or "gold", not %q%s`, v.key, v.text(), hint)
	}
	return colour
}

// parseColour reads #rgb, #rrggbb or one of CSS's names.
func parseColour(text string) (colour color.RGBA, valid bool) {
	text = strings.ToLower(strings.TrimSpace(text))
	digits, isHex := strings.CutPrefix(text, "#")
	if !isHex {
		colour, valid = colornames.Map[text]
		return colour, valid
	}
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return colour, false
	}
	return color.RGBA{rgb[0], rgb[1], rgb[2], 0xff}, true
}

func mix(under, over color.RGBA, share float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(math.Round(float64(a)*(1-share) + float64(b)*share)) }
	return color.RGBA{channel(under.R, over.R), channel(under.G, over.G), channel(under.B, over.B), 0xff}
}

// Hex writes a colour as CSS does.
func Hex(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

// Background is that of the pages, even in a nil Palette.
func (p Palette) Background() color.RGBA {
	if p == nil {
		usual, _ := parseColour(roles()[0].usual)
		return usual
	}
	return p["background"]
}

// Stylesheet goes after arcade.css. It gives way to a player's high contrast.
func (p Palette) Stylesheet() []byte {
	css := []byte("/* The colours of " + Name + ". */\n\n:root:not([data-contrast]) {\n")
	for _, r := range roles() {
		c := p[r.key]
		css = fmt.Appendf(css, "  --%s: %s;\n", r.property, Hex(c))
		if r.key == "background" || r.key == "accent" || r.key == "link" {
			css = fmt.Appendf(css, "  --%s-rgb: %d %d %d;\n", r.property, c.R, c.G, c.B)
		}
	}
	return fmt.Appendf(css, "  --paper: %s;\n  --marked: %s;\n}\n", listingPaper, listingMark)
}
