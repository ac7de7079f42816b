package config

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"
)

// The least contrast that WCAG 2.2 allows at level AA.
const (
	forText  = 4.5
	forEdges = 3.0 // of controls
)

// lightestBackground is the luminance above which black would stand out better than white.
const lightestBackground = 0.18

// paint is a colour as the styles use it, and the keys that it comes from.
type paint struct {
	name   string
	colour color.RGBA
	keys   []string
}

// pair is two paints that the styles put one on the other.
type pair struct {
	over, under paint
	least       float64
}

func (p pair) ratio() float64 {
	a, b := luminance(p.over.colour), luminance(p.under.colour)
	return (max(a, b) + 0.05) / (min(a, b) + 0.05)
}

func luminance(c color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		share := float64(channel) / 255
		if share <= 0.04045 {
			return share / 12.92
		}
		return math.Pow((share+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// pairs lists what static/assets and static/reading put together. A pair stands
// for its reverse too, such as the background's colour as words on the accent.
func (p Palette) pairs() (pairs []pair) {
	own := func(key string) paint { return paint{key, p[key], []string{key}} }
	fixed := func(name, hex string) paint {
		colour, _ := parseColour(hex)
		return paint{name: name, colour: colour}
	}
	tinted := func(under, over paint, share float64) paint {
		name := under.name + " tinted with " + over.name
		return paint{name, mix(under.colour, over.colour, share), slices.Concat(under.keys, over.keys)}
	}
	add := func(least float64, overs []paint, unders ...paint) {
		for _, over := range overs {
			for _, under := range unders {
				pairs = append(pairs, pair{over, under, least})
			}
		}
	}
	background, panel, button := own("background"), own("panel"), own("button")
	text, accent, link := own("text"), own("accent"), own("link")
	words := []paint{text, own("soft_text"), link, own("highlight")}
	medals := []paint{fixed("the bronze medal", "#e5975a"), fixed("the silver medal", "#d5deec")}

	add(forText, words, background, panel, button)
	add(forText, []paint{accent, fixed("the inspector's green", "#6bff95")}, background, panel)
	add(forText, medals, background, panel)
	add(forEdges, []paint{own("border")}, background, panel)
	add(forText, words, tinted(background, accent, 0.19), tinted(background, link, 0.13)) // the lobby's glow
	add(forText, words, fixed("a source listing", listingPaper), fixed("a listing's marked line", listingMark))
	add(forText, []paint{text},
		tinted(button, accent, 0.22), tinted(button, link, 0.22), // the touch buttons
		tinted(background, fixed("the blue corner", "#1554d1"), 0.19),
		tinted(background, fixed("the red corner", "#d81e3c"), 0.19),
		fixed("the lesson in gestures", "#0b2530"))
	return pairs
}

// checkContrast refuses, at the line of each colour that is to blame, the first pair that it fails in.
func (p Palette) checkContrast(table value) {
	if background := table.at("background"); luminance(p["background"]) > lightestBackground {
		background.refuse("background must be dark, and %s is light: words are shown over the games, which are all dark",
			Hex(p["background"]))
		return
	}
	for _, pair := range p.pairs() {
		if pair.ratio() >= pair.least {
			continue
		}
		// A colour that was not given was mixed from the text and the background.
		keys := slices.Concat(pair.over.keys, pair.under.keys, []string{"background", "text"}, table.keys())
		blamed := keys[slices.IndexFunc(keys, func(key string) bool { return table.at(key).given() })]
		table.at(blamed).refuse("%s on %s has a contrast of %.2f:1, and WCAG asks for %g:1. %s",
			pair.over, pair.under, math.Floor(pair.ratio()*100)/100, pair.least, pair.remedy())
	}
}

func (p paint) String() string { return fmt.Sprintf("%s (%s)", p.name, Hex(p.colour)) }

func (p pair) remedy() string {
	lighter, darker := "", ""
	if p.over.keys != nil {
		lighter = "a lighter " + p.over.keys[0]
	}
	if p.under.keys != nil {
		darker = "a darker " + p.under.keys[0]
	}
	if lighter != "" && darker != "" {
		return "Choose " + lighter + " or " + darker
	}
	return "Choose " + cmp.Or(lighter, darker)
}
