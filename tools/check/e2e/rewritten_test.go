package e2e

import (
	"net/http"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// prettyLinksHost serves a page as "x" or "folder/", and rewrites links to suit.
func prettyLinksHost() http.Handler {
	link := regexp.MustCompile(`href="[^"?#]*\.html`)
	pretty := func(address string) string {
		return strings.TrimSuffix(strings.TrimSuffix(address, "index.html"), ".html")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := r.URL.Path
		if strings.HasSuffix(name, ".html") {
			http.Redirect(w, r, pretty(name)+"?"+r.URL.RawQuery, http.StatusMovedPermanently)
			return
		}
		if strings.HasSuffix(name, "/") {
			name += "index"
		}
		page, err := os.ReadFile(filepath.Join(siteDir, filepath.FromSlash(path.Clean(name)+".html")))
		if err != nil {
			staticHost().ServeHTTP(w, r)
			return
		}
		w.Write(link.ReplaceAllFunc(page, func(href []byte) []byte {
			return []byte(pretty(strings.Replace(string(href), `"index.html`, `"./`, 1)))
		}))
	})
}

// translator does what a browser's does, before the program starts and whenever
// it is called: it drops empty text nodes, and swaps the others for elements.
// Unlike a browser's, it pays no heed to translate="no".
const translator = `function translate() {
	document.body.normalize();
	const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
	while (walker.nextNode()) texts.push(walker.currentNode);
	for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.matches("font"))) {
		const outer = document.createElement("font");
		outer.appendChild(document.createElement("font")).append(text.data);
		text.replaceWith(outer);
	}
}
addEventListener("DOMContentLoaded", translate);`

func openRewritten(t *testing.T, path string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	options = append(options, chrome.Script(translator), chrome.ManualClock(), chrome.Viewport(800, 450))
	return browser.Open(t, serve(t, prettyLinksHost())+path, options...)
}

func TestARewrittenGameStartsAndKeepsItsWordsUpToDate(t *testing.T) {
	t.Parallel()
	page := openRewritten(t, shortFight+"&inspect", chrome.Stored(settingsKey, `{"version":1,"captions":true}`))
	page.WaitState("ready")
	page.Advance(50, 50)
	pressAndStep(page, "Enter")
	expectChange := func(selector string, play func()) {
		t.Helper()
		page.Run("translate()")
		before := page.Text(selector)
		if play(); page.Text(selector) == before {
			t.Errorf("%s is stuck at %q", selector, before)
		}
	}
	wait := func(millis int) func() { return func() { page.Advance(millis, 50) } }
	expectChange("#count", wait(1000))
	expectChange("[data-hud=clock]", wait(5700))
	for _, selector := range []string{"[data-hud=player-health]", "#captions", "#notes"} {
		expectChange(selector, wait(4000))
	}
	expectChange("#announcer", func() { pressAndStep(page, "Digit1") })

	pressAndStep(page, "KeyP")
	expectState(t, page, "paused")
	pressAndStep(page, "KeyP")
	runUntil(t, page, "playing", nil)
	expectShown(t, page, "#tally", "scored 0")
	expectNoErrors(t, page)
}

func TestTheWayBackLeadsOnlyToAGame(t *testing.T) {
	t.Parallel()
	page := openReady(t, "boxer.html?back=records.html")
	expectTrue(t, page, `done.getAttribute("href") === "index.html" && !document.querySelector(".masthead [data-return]").checkVisibility()`)
}
