package pages

import (
	"html"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
)

func ownersPages(t *testing.T, owner config.Site, language Language, list ...engine.Definition) map[string]string {
	t.Helper()
	in := inputFor(t, list...)
	in.Assets, in.Owner, in.Language, in.Offline = nil, owner, language, true
	files, err := Render(in)
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for name, data := range files {
		if path.Ext(name) == ".html" {
			pages[name] = string(data)
		}
	}
	return pages
}

func TestAnOwnersWordsAreOnEveryPageAsText(t *testing.T) {
	const awkward = ` <b>{jab} {$a=<i>} {'x} "50%(" & }`
	words := func(what string) config.Words { return config.Words{"": "other", "es": what + awkward} }
	owner := config.Site{
		Title: words("title"), Tagline: words("tagline"), Logo: &config.Logo{Alt: words("logo")},
		Links: []config.Link{{Label: words("label"), URL: "https://example.com/?a&b"}},
	}
	shouting := Language{Code: "es", Translate: func(sentence string, _ int) string {
		return strings.NewReplacer("<b>", "translated", "Arcade", "ARCADE").Replace(sentence)
	}}
	for name, page := range ownersPages(t, owner, shouting, games.All()[:7]...) {
		escaped := html.EscapeString(awkward)
		for _, want := range []string{
			"title" + escaped + "</title>", ">title" + escaped + "<", ">tagline" + escaped + "<",
			`alt="logo` + escaped + `"`, `href="https://example.com/?a&amp;b" rel="external">label` + escaped + "<",
		} {
			if !strings.Contains(page, want) {
				t.Errorf("%s lacks %s", name, want)
			}
		}
		if strings.Contains(page, "ARCADE") {
			t.Errorf("%s has the arcade's own name", name)
		}
	}
}

func TestTheLobbyKeepsAnOwnersOrder(t *testing.T) {
	list := []engine.Definition{{Name: "c", Kit: "rhythm"}, {Name: "a", Kit: "duel"}, {Name: "b", Kit: "rhythm"}}
	order := func(owner config.Site) (names string) {
		lobby := ownersPages(t, owner, Language{}, list...)["index.html"]
		for _, card := range regexp.MustCompile(`data-game="(\w)"`).FindAllStringSubmatch(lobby, -1) {
			names += card[1]
		}
		return names
	}
	if own, usual := order(config.Site{Games: []string{"c", "a", "b"}}), order(config.Site{}); own != "cab" || usual != "acb" {
		t.Errorf("the owner's order is %s, and the usual one %s", own, usual)
	}
}

func TestASiteOfOneGameOpensOnItInAnyLanguage(t *testing.T) {
	link := regexp.MustCompile(`<a [^>]*href="([^"?]+\.html)`)
	for _, folder := range []string{"", "es/"} {
		pages := ownersPages(t, config.Site{NoSources: true}, Language{Folder: folder}, games.All()[0])
		for _, name := range []string{"index.html", "games/neon-boxer/index.html"} {
			if !strings.Contains(pages[folder+name], `data-page="game" data-game="neon-boxer"`) {
				t.Errorf("%s is not the game", folder+name)
			}
		}
		for name, page := range pages {
			if strings.Contains(page, "All games") || strings.Contains(page, "the games</a>") {
				t.Errorf("%s offers a lobby", name)
			}
			for _, match := range link.FindAllStringSubmatch(page, -1) {
				if pages[path.Join(path.Dir(name), match[1])] == "" && path.Base(name) != Unreachable {
					t.Errorf("%s links to %s, which is not there", name, match[1])
				}
			}
		}
	}
}
