package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const inspectorShown = `document.querySelector("#inspector").checkVisibility()`

// openInspected begins a run under the inspector, on chrome.ManualClock.
func openInspected(t *testing.T, path string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	page := openReady(t, path+"?seed=1&inspect", append(options, chrome.ManualClock())...)
	page.WaitFor(`arcade.dataset.inspector`)
	page.Run(`document.querySelector("#intro [data-do=start]").click()`)
	page.Advance(2500, 50)
	expectState(t, page, "playing")
	return page
}

// noteRow is an expression for the first row of the panel that has a label.
func noteRow(label string) string {
	return `[...document.querySelectorAll("#notes dl > div")].find((row) => row.firstChild.textContent === ` +
		chrome.Quote(label) + `)`
}

func expectNote(t *testing.T, page *chrome.Page, label, want string) {
	t.Helper()
	if got := chrome.Eval[string](page, noteRow(label)+`?.lastChild.textContent ?? "no such row"`); got != want {
		t.Errorf("%s is %q, want %q", label, got, want)
	}
}

// playUntilFrozen waits for a moment that has been ticked.
func playUntilFrozen(t *testing.T, page *chrome.Page) {
	t.Helper()
	for range 30 {
		if page.Advance(500, 50); strings.HasPrefix(page.Text("#inspector-state"), "On a") {
			return
		}
	}
	t.Fatalf("play never froze: %s", page.Text("#inspector-state"))
}

func TestInspectorFreezesOnAHitTracesItAndGoesBack(t *testing.T) {
	t.Parallel()
	page := openInspected(t, flagship, chrome.Viewport(900, 500))
	page.Click("#stops [value=hit]")
	playUntilFrozen(t, page)
	hit, health := page.Text("#inspector-state"), page.HUD("player-health")
	expectNote(t, page, "2 invulnerability", "not slipping")
	expectShown(t, page, "#notes", " × power")
	if said := page.Text("#announcer"); !strings.Contains(said, "On a hit") || !strings.Contains(said, "≤ reach") {
		t.Errorf("the announcer said %q", said)
	}
	links := map[string]string{"1 range": "spec.Reach", "2 invulnerability": "== Slipping", "4 connect": "== Recovery"}
	for label, rule := range links {
		expectTrue(t, page, fmt.Sprintf(`%s.querySelector("a").href`, noteRow(label)))
		line := chrome.Eval[string](page, `(async ({href, hash}) => new DOMParser()
			.parseFromString(await (await fetch(href)).text(), "text/html").querySelector(hash).textContent
		)(`+noteRow(label)+`.querySelector("a"))`)
		if !strings.Contains(line, rule) {
			t.Errorf("%s leads to %q", label, line)
		}
	}
	expectAccessible(t, page, "frozen")

	pressAndStep(page, "KeyN")
	if page.HUD("player-health") != "100" || health == "100" {
		t.Errorf("health is %s a tick before the hit, and %s on it", page.HUD("player-health"), health)
	}
	pressAndStep(page, "KeyB", "KeyB")
	pressAndStep(page, "Slash")
	if again := page.Text("#inspector-state"); again != hit || page.HUD("player-health") != health {
		t.Errorf("the next mark is %q, with %s health; want %q, with %s", again, page.HUD("player-health"), hit, health)
	}

	// A press takes the run over, and the hit that was to come is forgotten.
	page.Click("#back-frame")
	page.Advance(50, 50)
	pressAndStep(page, "KeyJ", "Comma")
	expectNote(t, page, "left boxer", "jab startup, 180 ms left, guard down")
	expectTrue(t, page, `branch.ariaDisabled === "true" && !marks.firstChild.getAttribute("d")`)
	pressAndStep(page, "Period") // which stops short, at the same hit
	expectNote(t, page, "reaction", "sees the jab in 488 ms")
	expectNoErrors(t, page)
}

func TestInspectorIsWorkedByKeyboardFromThePauseAndTheResult(t *testing.T) {
	t.Parallel()
	page := openInspected(t, "games/quick-draw/index.html", chrome.Viewport(800, 450))
	tabTo := func(id string) {
		t.Helper()
		for range 40 {
			if pressAndStep(page, "Tab"); chrome.Eval[string](page, `document.activeElement.id`) == id {
				return
			}
		}
		t.Fatalf("Tab does not reach #%s", id)
	}
	page.Advance(4000, 50)
	tabTo("scrub")
	expectState(t, page, "paused")
	expectTrue(t, page, `getComputedStyle(paused).opacity === "0"`) // which would hide the boxers
	pressAndStep(page, "Home", "ArrowRight", "ArrowRight")
	expectTrue(t, page, `scrub.ariaValueText.startsWith("0.200 s of 4.")`)
	expectAccessible(t, page, "paused")

	pressAndStep(page, "KeyM")
	runUntil(t, page, "playing", nil)
	page.Advance(1000, 50)
	expectAccessible(t, page, "on a result")
	tabTo("last-mark")
	pressAndStep(page, "Space")
	page.Advance(100, 50)
	expectState(t, page, "paused")
	expectShown(t, page, "#inspector-state", "On a mistake")
	expectTrue(t, page, `document.activeElement.id === "last-mark"`)
	expectTrue(t, page, noteRow("last attempt")+`.querySelector("a").href.includes("/games/quick-draw/source.html#L")`)
	expectNoErrors(t, page)
}

func TestInspectorLeavesTheStageAndTheThumbsClear(t *testing.T) {
	t.Parallel()
	page := openInspected(t, flagship, chrome.Phone(360, 740))
	const misplaced = `[...document.querySelectorAll("#stage, .thumb button, .arena > .pause")].filter((part) => {
		const [a, b] = [part, inspector].map((e) => e.getBoundingClientRect());
		const apart = a.right <= b.left + 1 || a.bottom <= b.top + 1;
		const inView = a.top >= 0 && a.left >= 0 && b.right <= innerWidth + 1 && b.bottom <= innerHeight + 1;
		return !apart || !inView || a.height < (part.id === "stage" ? 160 : 44);
	}).map((part) => (part.id || part.textContent) + JSON.stringify(part.getBoundingClientRect()))`
	for _, size := range [][2]int{{360, 740}, {360, 600}, {740, 360}, {1280, 720}} {
		page.Apply(chrome.Phone(size[0], size[1]))
		page.Advance(50, 50)
		expectAccessible(t, page, fmt.Sprint(size))
		for _, open := range []string{"true", "false"} {
			expectTrue(t, page, `notes.checkVisibility() === `+open+` && fold.ariaExpanded === "`+open+`"`)
			if parts := chrome.Eval[[]string](page, misplaced); len(parts) > 0 {
				t.Errorf("at %v, open %s: %q", size, open, parts)
			}
			page.Run(`fold.click()`)
		}
	}
}

func TestInspectorThatCannotBeFetchedGoesOffAndSaysSo(t *testing.T) {
	t.Parallel()
	for _, lost := range []string{"/inspector.", "/inspector-notes."} {
		page := browser.Open(t, serve(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if strings.Contains(r.URL.Path, lost) {
				http.NotFound(w, r)
			} else {
				staticHost().ServeHTTP(w, r)
			}
		}))+flagship+"?inspect", chrome.ManualClock())
		page.WaitFor(`document.querySelector("#announcer").textContent.includes("could not be downloaded")`)
		expectShown(t, page, "#inspector-missing", "is off")
		expectTrue(t, page, `!document.querySelector("#inspect").checked`)
	}
}

func TestInspectorFromThePauseScreenSetsNoRecord(t *testing.T) {
	page := openPlaying(t, flagship+"?seed=1&difficulty=expert", chrome.FastClock())
	expectTrue(t, page, `!`+inspectorShown+` && !performance.getEntries().some(({name}) => name.includes("inspector"))`)
	page.Press("KeyP")
	page.WaitState("paused")
	page.Click("#inspect")
	page.Press("KeyP")
	page.WaitFor(inspectorShown)
	page.WaitState("gameover")
	stored := chrome.Eval[string](page, `localStorage.getItem("boxingarcade:scores") ?? ""`)
	if verdict := page.Text("#verdict"); strings.Contains(stored, "neon-boxer") || !strings.Contains(verdict, "no record") {
		t.Errorf("stored %q under the verdict %q", stored, verdict)
	}
}
