package e2e

import (
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// keyLog notes each keydown that the page prevented the browser from acting on.
const keyLog = `var prevented = []; addEventListener("keydown", (e) => e.defaultPrevented && prevented.push(e.code));`

// Two sequences of keys mean the same to the game if they end on one picture.
func TestWhatKeysDoInPlay(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Script(keyLog))
	pictureAfter := func(keys func(), wantPrevented ...string) string {
		t.Helper()
		page.Reload()
		page.WaitState("ready")
		page.Advance(longFrame, longFrame)
		page.Click("#start") // which must not keep focus
		page.Advance(countdownSpan+2500, longFrame)
		keys()
		page.Advance(150, longFrame)
		expectState(t, page, "playing")
		if got := chrome.Eval[[]string](page, "prevented"); !slices.Equal(got, wantPrevented) {
			t.Errorf("the browser was denied %q, want %q", got, wantPrevented)
		}
		return chrome.Eval[string](page, stagePicture)
	}

	idle := pictureAfter(func() {})
	if pictureAfter(func() { page.Press("KeyJ") }, "KeyJ") == idle {
		t.Error("a press and release within one frame did nothing")
	}
	if pictureAfter(func() {
		page.Press("KeyQ", "Slash", "Quote", "F2", "Insert")
		page.KeyDown("ControlLeft")
		page.Press("KeyK")
		page.KeyUp("ControlLeft")
	}, "KeyQ", "Slash", "Quote") != idle {
		t.Error("an unbound key, or Ctrl+K, reached the game")
	}

	slip := func(then func()) func() {
		return func() {
			page.KeyDown("Space")
			page.Advance(900, longFrame)
			then()
			page.KeyUp("Space")
		}
	}
	if pictureAfter(slip(func() {}), "Space") != pictureAfter(slip(func() { page.KeyDown("Space") }), "Space", "Space") {
		t.Error("an auto-repeat counted as a press")
	}

	pause := func() {
		page.Press("KeyP")
		page.Advance(longFrame, longFrame)
	}
	guardThroughPause := func(whilePaused func()) string {
		defer page.KeyUp("KeyS")
		return pictureAfter(func() {
			awaitBell(t, page)
			page.KeyDown("KeyS")
			pause()
			whilePaused()
			pause()
		}, "KeyS", "KeyP", "KeyP")
	}
	if guardThroughPause(func() {}) == guardThroughPause(func() { page.KeyUp("KeyS") }) {
		t.Error("after a pause, a guard that is still down is the same as one let go")
	}
	expectNoErrors(t, page)
}

func TestTabLeavesThePlaySurfaceAndPauses(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Script(keyLog))
	stepIntoPlay(t, page)
	page.Press("Tab")
	expectState(t, page, "paused")
	if chrome.Eval[bool](page, `prevented.includes("Tab") || !document.activeElement.closest("#paused")`) {
		t.Error("Tab was swallowed, or focus is not on the pause screen")
	}
}

func TestKeysKeepTheirPlacesAndTakeTheLayoutsLabels(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Script(`navigator.keyboard.getLayoutMap = async () => new Map([["KeyW", "z"], ["KeyJ", "h"]])`))
	page.WaitFor(`document.querySelector('[data-key="guard-high"]').textContent == "Z"`)
	if label := page.Text(`[data-key="jab"]`); label != "H" {
		t.Errorf("the jab is labelled %q", label)
	}
	stepIntoPlay(t, page)
	for _, key := range []struct{ code, types, state string }{{"KeyZ", "p", "playing"}, {"KeyP", "l", "paused"}} {
		for _, kind := range []input.DispatchKeyEventType{input.DispatchKeyEventTypeRawKeyDown, input.DispatchKeyEventTypeKeyUp} {
			chrome.Call(page, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kind, Code: key.code, Key: key.types})
		}
		page.Advance(longFrame, longFrame)
		expectState(t, page, key.state)
	}
}

// Under a host, losing focus does not pause, so it must let go by itself.
func TestAKeyReleasedWhileFocusIsElsewhereIsLetGo(t *testing.T) {
	t.Parallel()
	pictureAfter := func(releasedOutside bool) string {
		page := openEmbedded(t, chrome.Script("window.arcadeHost = {}"))
		stepEmbeddedIntoPlay(t, page)
		page.KeyDown("KeyS")
		page.Run("game.virtualClock.advance(2500, 50)")
		if releasedOutside {
			page.Click("#outside")
			page.WaitFor("!game.document.hasFocus()")
		}
		page.KeyUp("KeyS")
		return chrome.Eval[string](page, "game.virtualClock.advance(1000, 50), game."+stagePicture)
	}
	if pictureAfter(true) != pictureAfter(false) {
		t.Error("the guard stayed up")
	}
}

func TestEnterPlaysAgainWhateverWasClicked(t *testing.T) {
	t.Parallel()
	page := openReady(t, shortFight, chrome.ManualClock(), chrome.Viewport(800, 450))
	page.Click("#intro [data-do=open-settings]")
	page.Click("[data-do=close-settings]")
	beginFight(t, page)
	for name, watchReplay := range map[string]func(){
		"a click": func() { page.Click("#replay") },
		"a key": func() {
			page.Run(`document.querySelector("#replay").focus()`)
			page.Press("Enter")
		},
	} {
		runUntil(t, page, "countdown", nil)
		runUntil(t, page, "playing", nil)
		page.Advance(1000, longFrame)
		watchReplay()
		if pressAndStep(page, "Enter"); page.State() != "countdown" {
			t.Fatalf("after %s on the replay button, Enter left the state %s", name, page.State())
		}
	}
}
