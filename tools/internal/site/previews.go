package site

import (
	"bytes"
	"fmt"
	"html"
	"image/jpeg"
	"path"
	"regexp"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
	"github.com/boxingarcade/boxingarcade/tools/internal/picture"
)

const (
	previewWidth   = 1200 // pixels
	previewQuality = 85
)

// previewName has no hash: services keep the address, and no player's browser stores it.
func previewName(def engine.Definition) string { return "games/" + def.Name + "/preview.jpg" }

// previews returns a picture of each game, in a form that the services which show links will take.
func (b *builder) previews() (Files, error) {
	pictures, err := forEachGame(b.Games, func(def engine.Definition) []byte {
		surface := picture.NewRaster(def.StageSize(), previewWidth)
		b.moments[def.Name].draw(def, wordless, surface)
		var out bytes.Buffer
		if err := jpeg.Encode(&out, surface.Image, &jpeg.Options{Quality: previewQuality}); err != nil {
			panic(err) // the stage is far taller than it is wide
		}
		return out.Bytes()
	})
	files := Files{}
	for _, def := range b.Games {
		files[previewName(def)] = pictures[def.Name]
	}
	return files, err
}

var (
	pageTitle       = regexp.MustCompile(`<title>([^<]*)</title>`)
	pageDescription = regexp.MustCompile(`<meta name="description" content="([^"]*)">`)
)

// addAddresses has each page name its one address, whatever seed or difficulty it
// was reached with, and say in Open Graph's terms how a link to it should look.
func (b *builder) addAddresses(files Files, language pages.Language) {
	words := language.Door()
	siteName := words.Say(pages.BrandOf(b.owner, language.Code).Name())
	for name, page := range files {
		if path.Ext(name) != ".html" {
			continue
		}
		found := func(pattern *regexp.Regexp) string { return html.UnescapeString(string(pattern.FindSubmatch(page)[1])) }
		pictured := b.pictured(strings.TrimPrefix(name, language.Folder))
		size := picture.RasterSize(pictured.StageSize(), previewWidth)
		tags := fmt.Appendf(nil, "<link rel=\"canonical\" href=\"%s\">\n", html.EscapeString(b.owner.BaseURL+name))
		for _, tag := range [][2]string{
			{"type", "website"},
			{"url", b.owner.BaseURL + name},
			{"site_name", siteName},
			{"title", found(pageTitle)},
			{"description", found(pageDescription)},
			{"image", b.owner.BaseURL + previewName(pictured)},
			{"image:width", fmt.Sprint(size.X)},
			{"image:height", fmt.Sprint(size.Y)},
			{"image:alt", words.Say(pictured.Title)},
		} {
			tags = fmt.Appendf(tags, "<meta property=\"og:%s\" content=\"%s\">\n", tag[0], html.EscapeString(tag[1]))
		}
		tags = append(tags, "<meta name=\"twitter:card\" content=\"summary_large_image\">\n</head>"...)
		files[name] = bytes.Replace(page, []byte("</head>"), tags, 1)
	}
}

// pictured returns the game that a page belongs to, or else the site's first.
func (b *builder) pictured(page string) engine.Definition {
	for _, def := range b.Games {
		if path.Dir(page) == "games/"+def.Name {
			return def
		}
	}
	return b.Games[0]
}
