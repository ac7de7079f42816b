package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// misplacedButtons lists the touch buttons that are small, off the screen or on the stage.
const misplacedButtons = `[...document.querySelectorAll("#arena button")].filter((button) => {
	const box = button.getBoundingClientRect(), stage = document.querySelector("canvas").getBoundingClientRect();
	const onStage = box.left < stage.right && box.right > stage.left && box.top < stage.bottom && box.bottom > stage.top;
	const offScreen = box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
	return onStage || offScreen || box.width < 44 || box.height < 44;
}).map((button) => button.outerHTML)`

func TestTouchButtonsAreLargeOnScreenAndOffTheStage(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.Phone(360, 640), chrome.ManualClock())
	expectShown(t, page, "#instructions [data-key=jab]", "Jab")
	page.Tap("#start")
	page.WaitState("countdown")
	for _, size := range [][2]int{{360, 640}, {360, 560}, {640, 360}, {740, 300}} {
		page.Apply(chrome.Phone(size[0], size[1]))
		if buttons := chrome.Eval[[]string](page, misplacedButtons); len(buttons) > 0 {
			t.Errorf("at %v: %q", size, buttons)
		}
	}
}

func TestHintsAreNotRewordedUnderAFinger(t *testing.T) {
	t.Parallel()
	const jabHint = "#instructions [data-key=jab]"
	page := openReady(t, flagship, chrome.Phone(360, 640), chrome.ManualClock())
	page.Press("KeyZ")
	page.TouchDown(0, page.Centre("#intro-title"))
	if hint := page.Text(jabHint); hint != "J" {
		t.Errorf("with the finger still down, the hint is %q", hint)
	}
	page.TouchUp(0)
	page.WaitFor(`document.querySelector(` + chrome.Quote(jabHint) + `).textContent === "the Jab button"`)
}

func TestABoutByTouchAlone(t *testing.T) {
	t.Parallel()
	page := openReady(t, shortFight, chrome.Phone(360, 640), chrome.ManualClock())
	page.Advance(50, 50)
	page.Tap("#start")
	page.WaitState("countdown")
	runUntil(t, page, "countdown", nil)
	awaitBell(t, page)
	forward, jab := page.Centre("[data-touch=right]"), page.Centre("[data-touch=jab]")
	const held = `document.querySelectorAll("[data-held]").length`

	page.TouchDown(0, forward)
	page.TouchDown(1, jab)
	page.WaitFor(held + " === 2")
	page.Advance(100, 50)
	if page.HUD("player-stamina") == "100" {
		t.Error("the second thumb threw no punch")
	}
	page.TouchCancel()
	page.WaitFor(held + " === 0")

	page.TouchDown(0, forward)
	page.TouchDown(1, page.Centre("[data-do=pause]"))
	page.WaitState("paused")
	page.TouchCancel()
	page.Tap("[data-do=resume]")
	page.WaitState("playing")

	runUntil(t, page, "playing", func() {
		if page.HUD("score") == "0" {
			page.TapAt(jab)
		}
	})
	if page.HUD("score") == "0" {
		t.Error("no tapped punch landed")
	}
	page.Advance(1000, 50)
	page.Tap("#result [data-do=start]")
	page.WaitState("countdown")
	expectNoErrors(t, page)
}

// A guard that is up blocks what comes next, which shows in the health.
func TestATouchHoldsUntilCancelledAndABareClickPunches(t *testing.T) {
	t.Parallel()
	healthAfter := func(hold bool, then func(*chrome.Page)) string {
		page := openReady(t, shortFight, chrome.Phone(360, 640), chrome.ManualClock())
		beginFight(t, page)
		awaitBell(t, page)
		page.TapAt(chrome.Point{X: 10, Y: 10}) // brings the buttons back after the key
		page.Run(`document.querySelector("[data-touch=jab]").click()`)
		page.Advance(100, 50)
		if page.HUD("player-stamina") == "100" {
			t.Error("a click with no pointer threw no punch")
		}
		if hold {
			page.TouchDown(0, page.Centre("[data-touch=guard-high]"))
			page.WaitFor(`document.querySelector("[data-held]")`)
		}
		then(page)
		page.Advance(6000, 50)
		return page.HUD("player-health")
	}
	wait := func(*chrome.Page) {}
	untouched, held := healthAfter(false, wait), healthAfter(true, wait)
	cancelled := healthAfter(true, func(page *chrome.Page) {
		page.TouchCancel()
		page.WaitFor(`!document.querySelector("[data-held]")`)
	})
	paused := healthAfter(true, func(page *chrome.Page) {
		page.Tap("[data-do=pause]")
		page.WaitState("paused")
		page.Tap("[data-do=resume]")
		page.WaitState("playing")
	})
	if paused != held {
		t.Errorf("health is %s with a guard held, and %s with it held across a pause", held, paused)
	}
	if cancelled != untouched || held == untouched {
		t.Errorf("health is %s untouched, %s with a guard held, and %s with it cancelled", untouched, held, cancelled)
	}
}
