package pages

import (
	"encoding/json"
	"strings"
	"unicode"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
)

// ThemeName is the asset that holds an owner's colours.
const ThemeName = "theme.css"

// LogoName returns the name of the asset that is an owner's logo. No game's picture can have it.
func LogoName(logo *config.Logo) string { return "site_logo" + logo.Extension }

// Brand is how a site shows its owner's choices in one language. Its words are
// plain text, and empty where the owner gave none.
type Brand struct {
	Title, Tagline string
	Logo, LogoAlt  string // Logo is the name of an asset
	Links          []Link
	Background     string
	Store          string // the name of the site's own
	Starting       string // the JSON of the settings that a player starts with
}

// Link is one of the owner's.
type Link struct{ Label, URL string }

// BrandOf returns a site's in the language with this code.
func BrandOf(owner config.Site, code string) Brand {
	brand := Brand{
		Title: owner.Title.In(code), Tagline: owner.Tagline.In(code), Background: config.Hex(owner.Colours.Background()),
		Store: owner.Store,
	}
	if owner.Settings != nil {
		settings, _ := json.Marshal(owner.Settings) // which are switches, numbers and names
		brand.Starting = string(settings)
	}
	if owner.Logo != nil {
		brand.Logo, brand.LogoAlt = LogoName(owner.Logo), owner.Logo.Alt.In(code)
	}
	for _, link := range owner.Links {
		brand.Links = append(brand.Links, Link{Label: link.Label.In(code), URL: link.URL})
	}
	return brand
}

// Brand is the site's, in the pages' language.
func (in Input) Brand() Brand { return BrandOf(in.Owner, in.Language.Code) }

// Name is the site's, as a message.
func (b Brand) Name() string { return Own(b.Title, "Boxing Arcade") }

// Own returns a message for some of an owner's words or, if they are empty, the usual one.
func Own(words, usual string) string {
	if words == "" {
		return usual
	}
	return text.Verbatim(words)
}

// FileName begins the name of each file that a player exports. It is empty for the usual one.
func (b Brand) FileName() string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(b.Title), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	}), "-")
}

func (in Input) titled(page string) string {
	return text.Fill("{$page} – {$site}", page, in.Brand().Name())
}

// HasLobby reports whether there is a choice of games. Otherwise the site opens on its only one.
func (in Input) HasLobby() bool { return len(in.Games) > 1 }

// HasSources reports whether the site shows its Go.
func (in Input) HasSources() bool { return in.Host == "" && !in.Owner.NoSources }
