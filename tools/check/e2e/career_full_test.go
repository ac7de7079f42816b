//go:build full

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestFromTheLobbyToAFirstCareerWinByKeysClosingTheTabAtEachStep(t *testing.T) {
	t.Parallel()
	keeper := open(t, "licences.txt") // the storage lasts as long as one tab does
	var page *chrome.Page
	comeBack := func(button, next string) {
		t.Helper()
		if page != nil {
			expectNoErrors(t, page)
			if err := chromedp.Cancel(page.Context()); err != nil {
				t.Fatal(err)
			}
		}
		page = keeper.OpenTab(siteURL+"index.html",
			chrome.Viewport(320, 180), chrome.ManualClock(), chrome.Script(everyRandomIsAHalf))
		expectShown(t, page, "#career-link", button)
		tabToAndPress(t, page, "#career-link")
		awaitPage(page, "data-page=career")
		expectShown(t, page, "#go-on", next)
	}
	const towardsKit = "Continue: Kit Comet, on the way to the gym belt"

	comeBack("Start your career", "Train: First Lesson")
	page.Press("Enter")
	winStep(t, page, "first-lesson")
	expectShown(t, page, "#next-link", "Train: Iron Guard")

	comeBack(towardsKit, "Train: Iron Guard")
	page.Press("Enter")
	winStep(t, page, "iron-guard")
	expectShown(t, page, "#challenge-result", "You take 5 more health into the bout.")
	page.Press("Enter")
	page.Run("virtualClock.advance(50, 50)")
	awaitPage(page, "data-bout")
	expectTrue(t, page, `location.search === "?difficulty=easy"`)
	beginFight(t, page)

	comeBack(towardsKit, "Fight Kit Comet")
	expectShown(t, page, "#standing", "won 0, lost 0")
	expectShown(t, page, "#tape", "105")
	page.Press("Enter")
	winStep(t, page, campaign.Name)
	expectShown(t, page, "#challenge-result", "You win their trophy card")
	expectShown(t, page, "#next-link", "Next: Vince Volt")

	comeBack("Continue: Vince Volt, on the way to the gym belt", "Train: ")
	expectShown(t, page, "#standing", "You are ranked number 12: won 1, lost 0.")
	expectTrue(t, page, `!document.querySelector("#go-on").search.includes("difficulty")`)
	expectShown(t, page, "[data-beaten] .puzzle", "Shooting Star is two high punches.")
	tabToAndPress(t, page, "[data-wear]")
	page.Go(siteURL + "boxer.html")
	page.WaitState("ready")
	expectShown(t, page, "[name=extra]:checked + span", "Star paint")
	expectTrue(t, page, `document.querySelectorAll("[data-gear]:not([hidden])").length === 1`)

	page.Go(siteURL + "players.html")
	page.WaitState("ready")
	page.Run(`document.querySelector("#all-runs").open = true`)
	page.WaitFor("runs.rows.length > 0")
	expectShown(t, page, "#runs tr", "Career bout")
	expectShown(t, page, "#runs", "Iron Guard, in camp")
	expectNoErrors(t, page)
}
