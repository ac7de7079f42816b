package e2e

import (
	"testing"

	devtools "github.com/chromedp/cdproto/browser"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestClickingOutOfAnIframePauses(t *testing.T) {
	page := openEmbedded(t)
	stepEmbeddedIntoPlay(t, page)
	page.Click("#outside")
	page.WaitFor(embeddedState + ` == "paused"`)
	if focus := chrome.Eval[string](page, "document.activeElement.id"); focus != "outside" {
		t.Errorf("pausing took focus back from the embedding page, to %q", focus)
	}
}

// With a host, a blur does not pause, so only being hidden can have.
func TestBeingHiddenPausesEvenUnderAHost(t *testing.T) {
	page := openStepped(t, chrome.Script("window.arcadeHost = {}"))
	stepIntoPlay(t, page)
	window := chrome.Call(page, devtools.GetWindowForTarget, devtools.GetWindowForTargetParams{})
	chrome.Call(page, devtools.SetWindowBounds, devtools.SetWindowBoundsParams{
		WindowID: window.WindowID,
		Bounds:   &devtools.Bounds{WindowState: devtools.WindowStateMinimized},
	})
	page.WaitFor("document.hidden")
	page.WaitState("paused")
}

func TestBackToACachedPageIsAlivePausedAndFresh(t *testing.T) {
	page := openStepped(t, chrome.Script("window.arcadeHost = {}"))
	stepIntoPlay(t, page)
	page.Run("window.sameVisit = true")
	page.Go(siteURL + "index.html")
	page.Run(`localStorage.setItem("` + scoresKey + `", '{"version":1,"games":{"neon-boxer":{"bestScore":987}}}'); history.back()`)
	page.WaitState("paused", "ready")
	if !chrome.Eval[bool](page, "window.sameVisit") {
		t.Fatal("the page was not kept in the back cache")
	}
	page.Press("KeyP")
	page.Advance(longFrame, longFrame)
	expectState(t, page, "playing")
	stepToQuit(t, page)
	page.WaitFor(`document.querySelector("#records").textContent.includes("987")`)
}
