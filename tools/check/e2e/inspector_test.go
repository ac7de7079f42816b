package e2e

import (
	"regexp"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const inspectorShown = `document.querySelector("#inspector").checkVisibility()`

func TestInspectorShowsTheFightAndStepsIt(t *testing.T) {
	page := openPlaying(t, flagship+"?seed=1&inspect", chrome.FastClock())
	page.WaitFor(`/game time: (\d+)/.exec(document.querySelector("#notes").textContent)[1] > 3400`) // past the entrance
	page.Press("KeyM")
	settled := func() string {
		page.Run(`new Promise((done) => {
			let frames = 4;
			const next = () => (frames-- ? requestAnimationFrame(next) : done());
			next();
		})`)
		return page.Text("#notes")
	}
	gameTime := regexp.MustCompile(`game time: \d+`)
	frozen := settled()
	for _, want := range []string{"frame: ", "left boxer: ", "right boxer: ", "reach 1", "opponent: all-rounder", "reaction: none"} {
		if !strings.Contains(frozen, want) {
			t.Errorf("the notes lack %q:\n%s", want, frozen)
		}
	}
	if later := settled(); gameTime.FindString(later) != gameTime.FindString(frozen) {
		t.Errorf("frozen play moved on:\n%s\n%s", frozen, later)
	}

	page.Press("KeyJ")
	page.Click("#step-tick")
	page.Press("Period")
	if stepped := settled(); !strings.Contains(stepped, "left boxer: jab startup, 164 ms left") ||
		!strings.Contains(stepped, "reaction: sees the jab in 486 ms") {
		t.Errorf("after a jab and 18 ms:\n%s", stepped)
	}
	if violations := page.Violations(); len(violations) > 0 {
		t.Error(violations)
	}
	expectNoErrors(t, page)
}

func TestInspectorFromThePauseScreenSetsNoRecord(t *testing.T) {
	page := openPlaying(t, flagship+"?seed=1&difficulty=expert", chrome.FastClock())
	if chrome.Eval[bool](page, inspectorShown) {
		t.Fatal("the inspector is on by default")
	}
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
