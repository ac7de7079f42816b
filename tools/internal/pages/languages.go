package pages

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Language is one of those that a site's pages are built in.
type Language struct {
	Code      string        // such as "pt-br"
	Tag       string        // such as "pt-BR"
	Folder    string        // such as "pt-br/", or empty for the language at the site's root
	Catalogue string        // the name of the asset that the program translates with, if it needs one
	Translate text.Language // nil for English
}

// Door returns a door for the language's words.
func (l Language) Door() *text.Door { return text.NewDoor(l.Translate, nil) }

// Tag names the pages' language.
func (in Input) Tag() string { return cmp.Or(in.Language.Tag, "en-GB") }

// version is a page in one of the site's languages. Its messages are in that language.
type version struct {
	Tag, Address      string
	Whole             string // Address, or the whole of it if the site's own is known
	Here              bool
	Name, Offer, Stay string
}

// Versions lists this page in every language, unless the site has only one.
func (p page) Versions() []version {
	if len(p.Languages) < 2 {
		return nil
	}
	path := p.path
	if path == Unreachable {
		path = "index.html"
	}
	var versions []version
	for _, language := range p.Languages {
		words := wording{door: language.Door()}
		name := ownName(language)
		versions = append(versions, version{
			Tag: language.Tag, Address: p.Top() + language.Folder + path, Here: language.Tag == p.Tag(),
			Whole: cmp.Or(p.Owner.BaseURL, p.Top()) + language.Folder + path,
			Name:  words.capital(name),
			Offer: text.Verbatim(words.door.Say(text.Fill("Play in {$language}", name))),
			Stay:  text.Verbatim(words.door.Say(text.Fill("Stay in {$language}", name))),
		})
	}
	return versions
}

// ownName is a language's tag until its catalogue says what it calls itself.
func ownName(language Language) string {
	name := language.Door().Say("{@the name of your own language, as in mid-sentence}English")
	if name == "English" && language.Tag[:2] != "en" {
		name = language.Tag
	}
	return text.Verbatim(name)
}
