package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// shortFight is a run that a careless player soon loses.
const shortFight = flagship + "?seed=1&difficulty=expert"

// runUntil runs frames under chrome.ManualClock, a second at a time, until
// the game leaves a state. It calls each, if given, before every second.
func runUntil(t *testing.T, page *chrome.Page, leaves string, each func()) {
	t.Helper()
	const longestRun = 600 // seconds
	for range longestRun {
		if page.State() != leaves {
			return
		}
		if each != nil {
			each()
		}
		page.Advance(1000, 50)
	}
	t.Fatalf("the game is still in the state %s", leaves)
}

// pressAndStep presses keys and runs the frame that hears them.
func pressAndStep(page *chrome.Page, codes ...string) {
	page.Press(codes...)
	page.Advance(50, 50)
}

// beginFight goes from Ready to Playing under chrome.ManualClock.
func beginFight(t *testing.T, page *chrome.Page) {
	t.Helper()
	page.Advance(50, 50)
	pressAndStep(page, "Enter")
	runUntil(t, page, "countdown", nil)
	expectTrue(t, page, `arcade.dataset.state === "playing"`)
}

// awaitBell runs frames until a duel's introductions are over and its clock moves.
func awaitBell(t *testing.T, page *chrome.Page) {
	t.Helper()
	stopped := page.HUD("clock")
	for range 20 {
		if page.Advance(500, 50); page.HUD("clock") != stopped {
			return
		}
	}
	t.Fatalf("the clock stayed at %s", stopped)
}

func expectTrue(t *testing.T, page *chrome.Page, condition string) {
	t.Helper()
	if !chrome.Eval[bool](page, "Boolean("+condition+")") {
		t.Errorf("in the state %q, not so: %s", page.State(), condition)
	}
}

// expectShown checks that an element is rendered and holds some words.
func expectShown(t *testing.T, page *chrome.Page, selector, words string) {
	t.Helper()
	expectTrue(t, page, "document.querySelector("+chrome.Quote(selector)+").checkVisibility({visibilityProperty: true})")
	if text := page.Text(selector); !strings.Contains(text, words) {
		t.Errorf("%s reads %q, want %q in it", selector, text, words)
	}
}

func TestARunByKeysLeavesARecordOnReadyAndInTheLobby(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", chrome.ManualClock(), chrome.Viewport(800, 450))
	expectShown(t, page, "[data-game=neon-boxer] .standing", "No record yet")
	page.Go(siteURL + shortFight)
	page.WaitState("ready")
	expectShown(t, page, "#no-records", "None yet")
	beginFight(t, page)
	page.Run(`window.made = 0;
		new MutationObserver((changes) => {
			if (arcade.dataset.state === "playing") made += changes.length;
		}).observe(document, {childList: true, subtree: true})`)
	runUntil(t, page, "playing", func() {
		if page.HUD("score") == "0" {
			page.Press("KeyJ")
		}
	})
	expectTrue(t, page, "made === 0")

	score := page.HUD("score")
	expectShown(t, page, "#result-title", "Knocked out")
	expectShown(t, page, "#figures dd", score)
	expectTrue(t, page, `!document.querySelector("#figures strong")`) // a first, small score is no fanfare
	expectTrue(t, page, `document.activeElement.id === "result-title" && play.inert`)
	expectTrue(t, page, `getSelection().anchorNode?.parentElement.matches("#result .kicker")`) // for Orca
	expectTrue(t, page, `JSON.parse(localStorage["boxingarcade:scores"]).games["neon-boxer"].bestScore === `+score)

	page.Reload()
	page.WaitState("ready")
	expectShown(t, page, "#records dd", score)
	page.Run("history.back()")
	page.WaitFor(`document.querySelector("[data-game=neon-boxer] [data-record]").textContent === "Best ` + score + `"`)
	expectNoErrors(t, page)
}

func TestThePauseScreenLogsTheFightAndItsButtonsWork(t *testing.T) {
	t.Parallel()
	page := openReady(t, shortFight, chrome.ManualClock(), chrome.Viewport(800, 600))
	beginFight(t, page)
	for i := 0; i < 60 && page.HUD("player-health") == "100"; i++ {
		page.Advance(500, 50)
	}
	expectTrue(t, page, `!document.querySelector("#captions p:not([hidden])")`)
	expectTrue(t, page, `Math.round(100 * parseFloat(
		getComputedStyle(document.querySelector("[data-readout=player-health] .fill")).scale)) === `+page.HUD("player-health"))
	page.Click("[data-do=pause]")
	expectShown(t, page, "#log", " punch")

	health := page.HUD("player-health")
	page.Click("#paused [data-do=open-settings]")
	page.Click("[name=captions]")
	pressAndStep(page, "KeyP", "Enter", "Escape")
	expectTrue(t, page, `arcade.dataset.state === "paused" && document.activeElement.dataset.do === "open-settings"`)
	page.Click("[data-do=resume]")
	page.Advance(50, 50)
	if page.State() != "playing" || page.HUD("player-health") != health || health == "100" {
		t.Errorf("resumed as %s with health %s, having paused with %s", page.State(), page.HUD("player-health"), health)
	}
	page.WaitFor(`(virtualClock.advance(100, 50), / punch/.test(document.querySelector("#captions .threat").textContent))`)

	pressAndStep(page, "KeyP")
	page.Click("#paused [data-do=start]")
	pressAndStep(page, "KeyP")
	if got := page.HUD("player-health"); got != "100" || strings.Contains(page.Text("#log"), " punch") {
		t.Errorf("after a restart, health is %s and the log reads %q", got, page.Text("#log"))
	}
	page.Click("#paused [data-do=quit]")
	expectTrue(t, page, `arcade.dataset.state === "ready" && document.activeElement.id === "intro-title"`)
	expectNoErrors(t, page)
}

func TestAFaultThatKeepsComingBackEndsOnTheErrorScreen(t *testing.T) {
	t.Parallel()
	const breakable = `const clip = CanvasRenderingContext2D.prototype.clip;
		CanvasRenderingContext2D.prototype.clip = function (...args) {
			if (window.broken) throw new Error("no clipping today");
			return clip.apply(this, args);
		}`
	page := openReady(t, flagship, chrome.ManualClock(), chrome.Script(breakable))
	beginFight(t, page)
	page.Run("window.broken = true")
	page.Advance(1000, 50)
	expectShown(t, page, "#failure", "no clipping today")
	expectTrue(t, page, `arcade.dataset.error === "fault" && document.activeElement.id === "failure-title" && play.inert`)
	expectAccessible(t, page, "the error screen")
}

func TestTheLobbyShowsMedalsSearchesAndLoadsNoProgram(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", chrome.Stored("boxingarcade:scores", `{"version":1,"games":{"neon-boxer":{"bestScore":9999999}}}`))
	expectShown(t, page, "[data-game=neon-boxer] .medal", "Gold medal")
	page.Click("#search")
	page.Run(`document.execCommand("insertText", false, "NEON duel")`)
	expectShown(t, page, "[data-game=neon-boxer]", "Neon Boxer")
	page.Run(`document.execCommand("insertText", false, " zzz")`)
	expectShown(t, page, "#announcer", "No game matches")
	expectTrue(t, page, `![...document.querySelectorAll(".card, .shelf")].some((e) => e.checkVisibility())`)
	expectTrue(t, page, `!performance.getEntriesByType("resource").some((r) => r.name.includes("wasm"))`)

	page.Run(`localStorage["boxingarcade:scores"] = "{broken"`)
	page.Reload()
	expectTrue(t, page, `document.querySelector("[data-record]").textContent === "No record yet"`)
	expectNoErrors(t, page)
}
