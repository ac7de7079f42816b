package e2e

import (
	_ "embed"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

//go:embed testdata/canvas-spy.js
var canvasSpy string

func TestEveryFrameInPlayKeepsItsPromises(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Viewport(960, 540), chrome.Script(canvasSpy)) // too small to be made coarser
	stepIntoPlay(t, page)
	layers := chrome.Eval[int](page, "spy.layers")
	page.KeyDown("KeyD")
	busiest := 0
	for range 20 {
		page.Press("KeyJ")
		frames := chrome.Eval[[][]string](page, `Array.from({length: 10}, () => {
			spy.calls.length = 0;
			virtualClock.advance(50, 50);
			return [...spy.calls];
		})`)
		for _, calls := range frames {
			count := map[string]int{}
			for _, name := range calls {
				count[name]++
			}
			if calls[0] != "requestAnimationFrame" || calls[1] != "clearRect" {
				t.Fatalf("a frame began with %q", calls[:2])
			}
			if count["requestAnimationFrame"] != 1 || count["setTransform"] != 1 || count["save"] != count["restore"] {
				t.Fatalf("a frame made these calls: %v", count)
			}
			for _, banned := range []string{"createElement", "createElementNS", "cloneNode", "innerHTML", "getBoundingClientRect", "getGamepads"} {
				if count[banned] > 0 {
					t.Fatalf("a frame used %s", banned)
				}
			}
			busiest = max(busiest, len(calls)-1)
		}
	}
	if busiest > 600 {
		t.Errorf("the busiest frame made %d Canvas calls, style changes included; want at most 600", busiest)
	}
	if now := chrome.Eval[int](page, "spy.layers"); layers == 0 || now != layers || page.HUD("score") == "0" {
		t.Errorf("layers painted went from %d to %d, and the score is %s", layers, now, page.HUD("score"))
	}
	t.Logf("the busiest frame made %d Canvas calls", busiest)
	expectNoErrors(t, page)
}

func TestOneBadFrameIsSurvivedAndARecurringOneStopsTheGame(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Script(canvasSpy))
	stepIntoPlay(t, page)
	page.Run(`spy.failing = "fill"; spy.failures = 1`)
	stepUntilScored(t, page)
	expectState(t, page, "playing")
	if logged := page.Errors(); len(logged) != 1 || !strings.Contains(logged[0], "planted fault") || !strings.Contains(logged[0], "frame.go") {
		t.Errorf("want one error, with its cause and a stack; got %q", logged)
	}

	page.Run("spy.failures = Infinity")
	page.Advance(1000, longFrame)
	page.WaitFor(`document.querySelector("#arcade[data-error] #failure").checkVisibility()`)
	if cause := page.Text("#failure-cause"); !strings.Contains(cause, "planted fault") {
		t.Errorf("the error screen says %q", cause)
	}
	expectBestScore(t, storedText(page, scoresKey), page.HUD("score"))
	page.Run("spy.calls.length = 0")
	page.Advance(200, longFrame)
	if calls := chrome.Eval[[]string](page, "spy.calls"); slices.Contains(calls, "clearRect") {
		t.Error("it is still drawing")
	}
}

func TestTheBackingStoreFollowsTheBoxAndThePixelRatio(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.Script(canvasSpy))
	const canvas = `document.querySelector("#arcade canvas")`
	expectRatio := func(ratio string) {
		t.Helper()
		page.WaitFor(`((c, box = c.getBoundingClientRect()) =>
			Math.abs(c.width - box.width * ` + ratio + `) <= 1 && Math.abs(c.height - box.height * ` + ratio + `) <= 1 &&
			c.getContext("2d").getImageData(c.width / 2, c.height / 2, 1, 1).data[3] == 255)(` + canvas + `)`)
	}
	expectRatio("1")
	layers := chrome.Eval[int](page, "spy.layers")
	page.Apply(chrome.Screen(900, 700, 1))
	expectRatio("1")
	page.Apply(chrome.Screen(900, 700, 2))
	expectRatio("2")
	page.Apply(chrome.Screen(900, 700, 1.25))
	expectRatio("1.25")
	if style := chrome.Eval[string](page, canvas+".style.cssText"); style != "" {
		t.Errorf("code set the box: %s", style)
	}
	page.Run(canvas + `.style.cssText = "width: 400px; height: 300px"`)
	page.WaitFor(canvas + ".width == 500")
	if now := chrome.Eval[int](page, "spy.layers"); now < layers+4 {
		t.Errorf("four resizes painted %d layers", now-layers)
	}
	page.Run("devicePixelRatio = 40") // uncapped, this would be 16,000 by 12,000
	page.WaitFor(canvas + ".width != 500")
	expectTrue(t, page, canvas+".width * "+canvas+".height <= 3841 * 2161")
	expectNoErrors(t, page)
}

// A page cannot make a 2D context lose itself, so this does what the browser
// does on restoring one: wipe its pixels and state, and send the event.
func TestARestoredContextDrawsTheSamePicture(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Script(canvasSpy))
	stepIntoPlay(t, page)
	page.Press("KeyP")
	page.Advance(2*longFrame, longFrame)
	before, layers := chrome.Eval[string](page, stagePicture), chrome.Eval[int](page, "spy.layers")
	page.Run(`{
		const canvas = document.querySelector("#arcade canvas");
		canvas.getContext("2d").reset();
		canvas.dispatchEvent(new Event("contextrestored"));
	}`)
	page.Advance(longFrame, longFrame)
	if chrome.Eval[int](page, "spy.layers") == layers {
		t.Error("no layer was painted again")
	}
	if chrome.Eval[string](page, stagePicture) != before {
		t.Error("the picture changed")
	}
}

func TestTheAddressChoosesTheRunAndBadValuesAreNoted(t *testing.T) {
	t.Parallel()
	const chosen = `document.querySelector('[name="difficulty"]:checked').value`
	page := openReady(t, flagship+"?difficulty=expert&seed=%3Cb%3Ex")
	waitForNotice(page, "address", "<b>x")
	if got := chrome.Eval[string](page, chosen); got != "expert" || storedText(page, settingsKey) != "" {
		t.Errorf("the difficulty is %q and the stored settings are %q", got, storedText(page, settingsKey))
	}
}
