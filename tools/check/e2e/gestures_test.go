package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// voice keeps all that self-voicing says in "said".
const voice = `var said = [];
	speechSynthesis.speak = (utterance) => said.push(utterance.text);
	Object.defineProperty(speechSynthesis, "speaking", {value: true})`

func awaitSaid(page *chrome.Page, words string) {
	page.WaitFor(`(virtualClock.advance(1, 1), said.at(-1)?.toLowerCase().includes(` + chrome.Quote(strings.ToLower(words)) + `))`)
}

func swipe(page *chrome.Page, from chrome.Point, dx, dy float64) {
	page.TouchDown(0, from)
	page.TouchMove(0, chrome.Point{X: from.X + dx, Y: from.Y + dy})
	page.TouchUp(0)
}

func TestAFightByGesturesAlone(t *testing.T) {
	t.Parallel()
	left, right := chrome.Point{X: 90, Y: 400}, chrome.Point{X: 270, Y: 400}
	page := openReady(t, shortFight, chrome.Phone(360, 640), chrome.ManualClock(), chrome.Script(voice))
	hold := func(words string, fingers ...chrome.Point) {
		for finger, at := range fingers {
			page.TouchDown(finger, at)
		}
		awaitSaid(page, words)
		for finger := range fingers {
			page.TouchUp(finger)
		}
	}
	doubleTap := func() {
		page.Advance(1000, longFrame)
		page.TapAt(right)
		page.TapAt(right)
	}

	page.Tap("#by-gestures")
	awaitSaid(page, "suspend yours now")
	awaitSaid(page, "Back: swipe left on the left.")
	swipe(page, right, 0, -60)
	awaitSaid(page, "That was: swipe up on the right.")
	swipe(page, left, -60, 0)
	awaitSaid(page, "Good. Forward: swipe right on the left.")
	hold("ends the lesson", left, right)
	expectShown(t, page, "#instructions [data-key=guard-high]", "swipe up on the left")
	expectTrue(t, page, `document.querySelector("#by-ear").checked`)
	expectNoViolations(t, page)

	swipe(page, left, 60, 0)
	awaitSaid(page, "Sparring, link")
	swipe(page, left, -60, 0)
	awaitSaid(page, "Start, button")
	doubleTap()
	page.WaitState("countdown")
	runUntil(t, page, "countdown", nil)
	awaitBell(t, page)
	expectTrue(t, page, `!document.querySelector(".thumb").checkVisibility()`)

	swipe(page, right, 0, 60)
	if page.Advance(100, longFrame); page.HUD("player-stamina") == "100" {
		t.Error("a swipe threw no hook")
	}
	hold("Their health", left)
	hold("Score", right)
	hold("Press two-finger hold to resume", left, right)
	doubleTap()
	page.WaitState("countdown")
	runUntil(t, page, "countdown", nil)

	for taps := 0; page.State() == "playing" && taps < 1000; taps++ {
		page.TapAt(right)
		page.Advance(500, longFrame)
	}
	for range 4 { // still jabbing, well after the result has unlocked
		page.Advance(300, longFrame)
		page.TapAt(right)
	}
	expectState(t, page, "gameover")
	page.Tap("#leave-gestures")
	awaitSaid(page, "Gestures are off")
	expectTrue(t, page, `!document.querySelector("#gestures").checkVisibility()`)
	expectNoErrors(t, page)
}
