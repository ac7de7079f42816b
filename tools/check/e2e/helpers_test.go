package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// flagship is the page of the game that most tests play.
const flagship = "games/neon-boxer/index.html"

// open loads a path of the site, such as "index.html", with empty storage.
func open(t *testing.T, path string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	return browser.Open(t, siteURL+path, options...)
}

// openReady loads a game's page, such as flagship+"?seed=1", and waits for Ready.
func openReady(t *testing.T, path string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	page := open(t, path, options...)
	page.WaitState("ready")
	return page
}

// openPlaying loads a game's page, presses Enter and waits out the countdown.
func openPlaying(t *testing.T, path string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	page := openReady(t, path, options...)
	page.Press("Enter")
	page.WaitState("playing")
	return page
}

// expectNoErrors fails the test if the page has logged an error, thrown, or
// failed to fetch something.
func expectNoErrors(t *testing.T, page *chrome.Page) {
	t.Helper()
	for _, message := range page.Errors() {
		t.Errorf("console: %s", message)
	}
}

// serve starts a server that lasts as long as the test, and returns its
// address, ending in a slash. Wrap staticHost to stand in for an awkward host.
func serve(t *testing.T, handler http.Handler) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL + "/"
}

// staticHost serves the built site as the plainest of hosts would: files by
// their exact names, and 403 for a folder.
func staticHost() http.Handler { return hostOf(siteDir) }

func hostOf(folder string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/") {
			http.Error(w, "no folder listings", http.StatusForbidden)
			return
		}
		name := path.Clean("/" + r.URL.Path)
		data, err := os.ReadFile(filepath.Join(folder, filepath.FromSlash(name)))
		if err != nil {
			http.NotFound(w, r)
			return
		}
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
	})
}
