package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestTheQuizTakesKeysAndButtons(t *testing.T) {
	t.Parallel()
	const spy = `window.voices = 0;
		const start = AudioScheduledSourceNode.prototype.start;
		AudioScheduledSourceNode.prototype.start = function (...args) { voices++; return start.apply(this, args); }`
	page := openReady(t, "games/speed-bag/sounds.html", chrome.Script(spy))
	expectShown(t, page, "#basics", "Lead hand")
	page.Click("#quiz-start")
	expectTrue(t, page, `document.activeElement.id === "quiz-surface"`)
	page.Press("KeyR", "KeyL")
	page.WaitFor(`voices > 0 && announcer.textContent.startsWith("No, that was")`)
	expectAccessible(t, page, t.Name())
	for range 3 {
		page.Press("KeyR", "KeyJ", "KeyK")
	}
	expectShown(t, page, "#quiz-progress", "Sound 4 of 4")
	page.Click("#quiz-repeat")
	page.Run(`document.querySelectorAll("[data-answer]").forEach((button) => button.click())`)
	expectShown(t, page, "#quiz-verdict", "of 4 at the first try")
	expectTrue(t, page, `document.activeElement.id === "quiz-start"`)
	expectNoErrors(t, page)
}
