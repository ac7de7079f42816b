package e2e

import (
	"io"
	"net/http"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// These helpers play the flagship on the manual clock, where one seed and one
// sequence of steps always give the same picture.

const (
	seededFlagship = flagship + "?seed=1&difficulty=easy"
	longFrame      = 50   // milliseconds
	countdownSpan  = 2300 // a little over the countdown
	scoresKey      = "boxingarcade:scores"
	settingsKey    = "boxingarcade:settings"
	stagePicture   = `document.querySelector("#arcade canvas").toDataURL()`
)

func openStepped(t *testing.T, options ...chrome.Option) *chrome.Page {
	t.Helper()
	page := openReady(t, seededFlagship, append([]chrome.Option{chrome.ManualClock()}, options...)...)
	page.Advance(longFrame, longFrame)
	return page
}

func stepIntoPlay(t *testing.T, page *chrome.Page) {
	t.Helper()
	page.Press("Enter")
	page.Advance(countdownSpan, longFrame)
	expectState(t, page, "playing")
}

func expectState(t *testing.T, page *chrome.Page, want string) {
	t.Helper()
	if got := page.State(); got != want {
		t.Fatalf("the state is %q, want %q; console: %q", got, want, page.Errors())
	}
}

// stepUntilScored walks in and punches until something lands, and returns the score.
func stepUntilScored(t *testing.T, page *chrome.Page) string {
	t.Helper()
	before := page.HUD("score")
	page.KeyDown("KeyD")
	defer page.KeyUp("KeyD")
	for range 60 {
		page.Press("KeyJ")
		page.Advance(500, longFrame)
		if score := page.HUD("score"); score != before {
			return score
		}
	}
	t.Fatal("thirty seconds of jabs scored nothing")
	return ""
}

// stepToQuit ends the run, which saves its records, and returns its score.
func stepToQuit(t *testing.T, page *chrome.Page) string {
	t.Helper()
	page.Press("KeyP")
	page.Advance(longFrame, longFrame)
	expectState(t, page, "paused")
	score := page.HUD("score")
	page.Click(`#paused [data-do="quit"]`)
	page.Advance(longFrame, longFrame)
	expectState(t, page, "ready")
	return score
}

// stepThroughRun plays from Ready back to Ready, and returns the score.
func stepThroughRun(t *testing.T, page *chrome.Page) string {
	t.Helper()
	stepIntoPlay(t, page)
	stepUntilScored(t, page)
	return stepToQuit(t, page)
}

func storedText(page *chrome.Page, key string) string {
	return chrome.Eval[string](page, "localStorage.getItem("+chrome.Quote(key)+")")
}

// waitForNotice waits until a notice is on show and has these words in it.
func waitForNotice(page *chrome.Page, subject, words string) {
	notice := `document.querySelector("#` + subject + `-notice")`
	page.WaitFor(notice + ".checkVisibility() && " + notice + ".textContent.includes(" + chrome.Quote(words) + ")")
}

// openEmbedded loads a page with a button and, in an iframe, the flagship,
// whose window is the global "game".
func openEmbedded(t *testing.T, options ...chrome.Option) *chrome.Page {
	t.Helper()
	routes := http.NewServeMux()
	routes.Handle("/", staticHost())
	routes.HandleFunc("/embed.html", func(w http.ResponseWriter, _ *http.Request) {
		io.WriteString(w, `<!doctype html><link rel="icon" href="data:,"><button id="outside">Outside</button><br>
			<iframe name="game" width="1000" height="600" src="`+seededFlagship+`"></iframe>`)
	})
	page := browser.Open(t, serve(t, routes)+"embed.html", append([]chrome.Option{chrome.ManualClock()}, options...)...)
	page.WaitFor(embeddedState + ` == "ready"`)
	return page
}

const embeddedState = `game.document.querySelector("#arcade").dataset.state`

// stepEmbeddedIntoPlay clicks into the iframe from outside, and starts by key.
func stepEmbeddedIntoPlay(t *testing.T, page *chrome.Page) {
	t.Helper()
	page.Click("#outside")
	page.Click("iframe")
	page.Press("Enter")
	page.Run("game.virtualClock.advance(2400, 50)")
	if got := chrome.Eval[string](page, embeddedState); got != "playing" {
		t.Fatalf("after a click and Enter, the state is %q", got)
	}
}
