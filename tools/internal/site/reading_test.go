package site

import (
	"html"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/games/haymaker"
	"github.com/boxingarcade/boxingarcade/tools/internal/config"
	"github.com/boxingarcade/boxingarcade/tools/internal/module"
	"github.com/boxingarcade/boxingarcade/tools/internal/pages"
)

func TestPagesForReaders(t *testing.T) {
	const styles = "assets/arcade.1.css"
	// With one game chosen, the others' sources are published under src/.
	c := &compiler{module: module.Module{Root: repository, Path: module.Arcade}}
	err := c.listPackages(t.Context())
	sources, unread := c.sources(games.All()[:1])
	if err != nil || unread != nil || len(sources) < 100 {
		t.Fatal(len(sources), err, unread)
	}
	files, err := forReaders(boxingarcade.Sources(), sources, map[string]string{"arcade.css": styles}, config.Site{})
	if err != nil {
		t.Fatal(err)
	}
	readable := map[string]string{}
	for name, data := range files {
		if path.Ext(name) == ".html" {
			readable[name] = string(data)
		}
	}

	t.Run("show every Go file exactly", func(t *testing.T) {
		tag := regexp.MustCompile(`<[^>]*>`)
		for _, source := range sources {
			name := source.Address + ".html"
			if source.Game != nil {
				name = "games/neon-boxer/source.html"
			}
			_, listing, _ := strings.Cut(readable[name], "<code>")
			listing, _, _ = strings.Cut(listing, "</code>")
			if html.UnescapeString(tag.ReplaceAllString(listing, "")) != source.Text {
				t.Errorf("%s does not show %s", name, source.Name)
			}
		}
	})

	t.Run("link only to files and anchors that exist", func(t *testing.T) {
		exists := map[string]bool{styles: true, "index.html": true, "games/neon-boxer/index.html": true}
		for name := range files {
			exists[name] = true
		}
		id, link := regexp.MustCompile(` id="([^"]+)"`), regexp.MustCompile(` href="([^"#?]*)[^"#]*(#[^"]*)?"`)
		for name, page := range readable {
			for _, match := range id.FindAllStringSubmatch(page, -1) {
				exists[name+"#"+match[1]] = true
			}
		}
		reached := map[string]bool{}
		for name, page := range readable {
			for _, match := range link.FindAllStringSubmatch(page, -1) {
				target := name
				if strings.HasPrefix(match[1], "data:") {
					continue
				} else if match[1] != "" {
					target = path.Join(path.Dir(name), match[1])
				}
				if path.IsAbs(match[1]) || !exists[target+strings.ReplaceAll(match[2], "%2f", "/")] {
					t.Errorf("%s has%s", name, match[0])
				}
				reached[target] = reached[target] || target != name
			}
		}
		for name := range readable {
			if !reached[name] {
				t.Errorf("no other page links to %s", name)
			}
		}
	})

	t.Run("list all of a game's files beside each of them", func(t *testing.T) {
		game := []string{"games/haymaker/game.go", "games/haymaker/scene.go", "games/haymaker/words.go"}
		chosen, err := c.sources([]engine.Definition{haymaker.Game()})
		if err != nil {
			t.Fatal(err)
		}
		files, err := forReaders(boxingarcade.Sources(), chosen, map[string]string{"arcade.css": styles}, config.Site{})
		if err != nil {
			t.Fatal(err)
		}
		if files["guides/tour.html"] != nil || strings.Contains(string(files["src/index.html"]), "tour.html") {
			t.Error("there is a tour of a game that the site lacks")
		}
		shownAt := []string{"games/haymaker/source.html", "src/" + game[1] + ".html", "src/" + game[2] + ".html"}
		for _, name := range shownAt {
			_, list, _ := strings.Cut(string(files[name]), "This game's files")
			list, _, _ = strings.Cut(list, "</ul>")
			linked := map[string]string{}
			for _, link := range regexp.MustCompile(`href="([^"]+)"[^>]*>([^<]+)`).FindAllStringSubmatch(list, -1) {
				linked[link[2]] = path.Join(path.Dir(name), link[1])
			}
			for i, sibling := range game {
				if got := linked[path.Base(sibling)]; got != shownAt[i] {
					t.Errorf("%s links %s to %q, want %s", name, sibling, got, shownAt[i])
				}
			}
		}
	})

	t.Run("keep to the policy", func(t *testing.T) {
		for name, page := range readable {
			if !strings.Contains(page, `"Content-Security-Policy" content="`+html.EscapeString(pages.Policy)) {
				t.Errorf("%s has no policy", name)
			}
			for _, banned := range []string{"<script>", "<style", ` style="`, "ZgotmplZ"} {
				if strings.Contains(page, banned) {
					t.Errorf("%s has %s", name, banned)
				}
			}
		}
	})
}
