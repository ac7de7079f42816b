package e2e

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const heldButtons = `[...document.querySelectorAll("[data-held]")].map((button) => button.dataset.touch).join()`

func TestHeldUprightTheStageIsLargeAndTheLabelsAreLegible(t *testing.T) {
	t.Parallel()
	for _, path := range []string{seededFlagship, "career/index.html"} {
		page := openReady(t, path, chrome.Phone(390, 740), chrome.ManualClock())
		page.Tap("#start")
		page.Advance(countdownSpan, longFrame)
		expectTrue(t, page, `stage.getBoundingClientRect().height > 340`) // the whole width would give 219
		expectTrue(t, page, `[...document.querySelectorAll(".hud .label")].every((label) =>
			parseFloat(getComputedStyle(label).fontSize) >= 11)`)
		expectTrue(t, page, `document.documentElement.scrollWidth <= innerWidth`)
	}
}

func TestNothingRunsUnderTheNotch(t *testing.T) {
	t.Parallel()
	const inset = 59
	page := openReady(t, "games/glass-jaw/index.html?seed=1&difficulty=expert", chrome.Phone(852, 393), chrome.ManualClock())
	chrome.Call(page, emulation.SetSafeAreaInsetsOverride, emulation.SetSafeAreaInsetsOverrideParams{
		Insets: &emulation.SafeAreaInsets{Left: new(int64(inset)), Right: new(int64(inset))},
	})
	expectClear := func() {
		t.Helper()
		under := chrome.Eval[[]string](page, fmt.Sprintf(`[...document.querySelectorAll("#arcade :is(button, a, h1, li, .readout)")]
			.filter((e, _, __, box = e.getBoundingClientRect()) => box.width > 1 && (box.left < %[1]d || box.right > innerWidth - %[1]d))
			.map((e) => e.textContent)`, inset))
		if len(under) > 0 {
			t.Errorf("when %s, these are under it: %q", page.State(), under)
		}
	}
	expectClear()
	page.Tap("#start")
	runUntil(t, page, "countdown", nil)
	expectClear()
	page.Tap("[data-do=pause]")
	page.WaitState("paused")
	expectClear()
	page.Tap("[data-do=resume]")
	page.WaitState("playing")
	runUntil(t, page, "playing", nil)
	expectClear()
}

func TestAThumbSlidesFromButtonToButton(t *testing.T) {
	t.Parallel()
	page := openReady(t, shortFight, chrome.Phone(360, 640), chrome.ManualClock())
	page.Tap("#start")
	runUntil(t, page, "countdown", nil)
	awaitBell(t, page)
	page.TouchDown(0, page.Centre("[data-touch=guard-high]"))
	page.WaitFor(heldButtons + ` === "guard-high"`)
	page.TouchMove(0, page.Centre("[data-touch=guard-low]"))
	page.WaitFor(heldButtons + ` === "guard-low"`)
	page.TouchMove(0, page.Centre("#stage"))
	page.WaitFor(heldButtons + ` === ""`)
	page.TouchMove(0, page.Centre("[data-touch=hook]"))
	page.WaitFor(heldButtons + ` === "hook"`)
	if page.Advance(100, longFrame); page.HUD("player-stamina") == "100" {
		t.Error("sliding on to the hook threw none")
	}
	page.TouchUp(0)
	page.WaitFor(heldButtons + ` === ""`)
}

func TestAHintShowsTheSignOfItsButton(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.Phone(360, 640), chrome.ManualClock())
	sign := func(selector string) string {
		return chrome.Eval[string](page, `getComputedStyle(document.querySelector("`+selector+`"), "::before").clipPath`)
	}
	hint, button := sign("#instructions [data-key=guard-high]"), sign("[data-touch=guard-high]")
	if hint != button || hint == sign("[data-touch=guard-low]") {
		t.Errorf("the hint shows %s, and the button %s", hint, button)
	}
}

func TestTheStageLettersAGuardsSign(t *testing.T) {
	t.Parallel()
	const lettering = `var lettered = []; CanvasRenderingContext2D.prototype.fillText = (words) => lettered.push(words)`
	page := openReady(t, "games/last-moment/index.html", chrome.Phone(360, 640), chrome.ManualClock(),
		chrome.Script(lettering))
	page.Tap("#start")
	page.Advance(7000, longFrame)
	expectTrue(t, page, `lettered.includes("high ▲") && !lettered.join().includes("Guard")`)
}

func TestAMouseGetsAButtonForEveryControl(t *testing.T) {
	t.Parallel()
	kits := map[string]bool{}
	for _, game := range games.All() {
		if kits[game.Kit] {
			continue
		}
		kits[game.Kit] = true
		page := openReady(t, "games/"+game.Name+"/index.html?seed=1", smallWindow(), chrome.ManualClock())
		page.Click("#start")
		runUntil(t, page, "countdown", nil)
		for _, control := range game.Controls {
			at := page.Centre("[data-touch=" + control.Action.String() + "]")
			page.MouseDown(at)
			if held := chrome.Eval[string](page, heldButtons); held != control.Action.String() {
				t.Errorf("%s: the mouse is on %v, and holds %q", game.Name, control.Action, held)
			}
			page.MouseUp(at)
		}
		page.Click("[data-do=pause]")
		pressAndStep(page, "KeyP")
		expectTrue(t, page, `arcade.hasAttribute("data-live") && !document.querySelector(".thumb").checkVisibility()`)
	}
}

func TestTheScreenIsKeptOnOnlyInPlay(t *testing.T) {
	t.Parallel()
	const locks = `var locks = 0;
		navigator.wakeLock.request = async (type) => (locks += type === "screen", {release: () => locks--})`
	page := openStepped(t, smallWindow(), chrome.Script(locks))
	expectTrue(t, page, "locks === 0")
	stepIntoPlay(t, page)
	expectTrue(t, page, "locks === 1")
	pressAndStep(page, "KeyP")
	page.WaitFor("locks === 0")
	pressAndStep(page, "KeyP")
	page.WaitFor("locks === 1")
}

func TestFullScreenAndRumbleAreOfferedOnlyWhereTheyWork(t *testing.T) {
	t.Parallel()
	const button = `document.querySelector("#intro [data-do=full-screen]")`
	page := openStepped(t, chrome.Script(mockPad))
	page.Click("#intro [data-do=full-screen]")
	page.WaitFor(`document.fullscreenElement && ` + button + `.ariaPressed === "true"`)

	const offered = `!document.querySelector("[name=rumble]").closest("[hidden].setting")`
	expectTrue(t, page, "!"+offered)
	page.Run("plug(true)")
	expectTrue(t, page, offered)
	page.Run("plug(false); delete pad.vibrationActuator; plug(true)")
	expectTrue(t, page, "!"+offered)

	page = openStepped(t, chrome.Script(`delete Document.prototype.fullscreenEnabled`))
	expectTrue(t, page, button+".hidden")
}
