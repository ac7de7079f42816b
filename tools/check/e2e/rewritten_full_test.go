//go:build full

package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestSideTripsThroughRewrittenPagesKeepTheChallenge(t *testing.T) {
	t.Parallel()
	const challenge = "?difficulty=hard&seed=7&beat=900&by=A%26B"
	page := openRewritten(t, flagship+challenge, chrome.Script(mockPad))
	page.WaitState("ready")
	follow := func(words string) {
		t.Helper()
		page.Run(`window.left = true;
			[...document.links].find((a) => a.checkVisibility() && a.text.startsWith(` + chrome.Quote(words) + `)).click()`)
		page.WaitFor(`!window.left && document.readyState === "complete" && !document.querySelector("[data-state=loading]")`)
	}
	for _, trip := range [][]string{
		{"Learn the sounds", "Play Neon Boxer"},
		{"Go source", "Play"},
		{"Two players", "One player"},
		{"Your boxer", "Done"},
		{"Learn the sounds", "Settings", "Records", "Learn the sounds", "How it works", "The source", "Back to the game"},
	} {
		for _, words := range trip {
			follow(words)
		}
		if query := chrome.Eval[string](page, "location.search"); query != challenge {
			t.Fatalf("after %q, the address has %q", trip, query)
		}
		expectShown(t, page, "#challenge", "900")
	}

	page.Run(`plug(true); tap(1)`) // back
	page.WaitFor(`location.pathname === "/" && location.search === "" && document.querySelector("#daily").checkVisibility()`)
	follow("Daily challenge")
	expectShown(t, page, "#challenge", "Medium")
	expectNoErrors(t, page)
}
