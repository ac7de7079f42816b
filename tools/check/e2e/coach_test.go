package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// loseAgain plays a run without a press, and waits until its result takes input.
func loseAgain(t *testing.T, page *chrome.Page) {
	t.Helper()
	runUntil(t, page, "countdown", nil)
	runUntil(t, page, "playing", nil)
	page.Advance(800, 50)
	page.Run("document.getAnimations().forEach((animation) => animation.cancel())")
}

func TestTwoLossesBringHelpThatChangesNothingUnasked(t *testing.T) {
	page := openReady(t, "games/slip-city/index.html?difficulty=hard", chrome.ManualClock(), chrome.Viewport(800, 450))
	pressAndStep(page, "Enter")
	loseAgain(t, page)
	expectShown(t, page, "#result-title", "Not your round")
	expectShown(t, page, "#next-link", "For a change: Iron Guard")
	expectTrue(t, page, `document.querySelector("#help").hidden`)

	pressAndStep(page, "Enter")
	loseAgain(t, page)
	expectShown(t, page, "#help", "Drop to Medium")
	expectTrue(t, page, `!localStorage["boxingarcade:settings"] && document.querySelector("#next-link").hidden`)
	expectAccessible(t, page, t.Name())

	page.WaitFor(`(document.querySelectorAll("[data-help]")[1].click(), arcade.dataset.state === "countdown")`)
	expectTrue(t, page, `localStorage["boxingarcade:settings"] === '{"speed":75,"version":1}'`)
	expectNoErrors(t, page)
}
