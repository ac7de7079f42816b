package e2e

import (
	"net/http"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestBuiltSitePlaysFromTheLobbyUnderASubPath(t *testing.T) {
	t.Parallel()
	address := serve(t, http.StripPrefix("/a/b", staticHost()))
	page := browser.Open(t, address+"a/b/index.html", chrome.FastClock())
	page.Click(`a[href$="` + flagship + `"]`)
	page.WaitState("ready")
	page.Press("Enter")
	page.WaitState("playing")
	expectNoErrors(t, page)
}

func TestBuiltGameFetchesOnlyFromItsOwnOrigin(t *testing.T) {
	t.Parallel()
	page := openPlaying(t, flagship, chrome.FastClock())
	origins := chrome.Eval[[]string](page, `[...new Set(performance.getEntriesByType("resource").map((r) => new URL(r.name).origin + "/"))]`)
	if len(origins) != 1 || origins[0] != siteURL {
		t.Errorf("fetched from %q, want only %s", origins, siteURL)
	}
}
