package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// framesDrawn runs a second of frames, and counts those that painted.
func framesDrawn(page *chrome.Page) int {
	return chrome.Eval[int](page, `spy.calls.length = 0; virtualClock.advance(1000, 50);
		spy.calls.filter((call) => call === "clearRect").length`)
}

func TestAnUntouchedScreenStopsPaintingUntilItIsNeeded(t *testing.T) {
	t.Parallel()
	page := openStepped(t, smallWindow(), chrome.Script(canvasSpy))
	expectRest := func(when string) {
		t.Helper()
		page.Advance(4000, longFrame)
		if drawn := framesDrawn(page); drawn > 0 {
			t.Errorf("%s, it drew %d frames in a second", when, drawn)
		}
	}
	if drawn := framesDrawn(page); drawn > 10 {
		t.Errorf("it drew %d frames in its first second", drawn)
	}
	expectRest("at Ready")
	page.Press("Tab")
	if drawn := framesDrawn(page); drawn != 20 {
		t.Errorf("after a key, it drew %d frames in a second", drawn)
	}
	expectRest("some time after a key")
	stepIntoPlay(t, page)
	page.Advance(4000, longFrame)
	if drawn := framesDrawn(page); drawn != 20 {
		t.Errorf("in play, it drew %d frames in a second", drawn)
	}
	page.Press("KeyP")
	expectRest("paused")
	page.Run("devicePixelRatio = 2") // with no event
	page.WaitFor(`(virtualClock.advance(1, 1), stage.width === 1280)`)
	pressAndStep(page, "KeyP")
	expectState(t, page, "playing")
}

func TestLateFramesLowerTheResolutionAndPromptOnesRestoreIt(t *testing.T) {
	t.Parallel()
	page := openStepped(t, chrome.Viewport(1120, 630), chrome.Stored(settingsKey, `{"speed":25}`),
		chrome.Script(`for (const name of ["fill", "stroke"]) CanvasRenderingContext2D.prototype[name] = () => {}`))
	stepIntoPlay(t, page)
	for range 70 {
		page.Advance(50, 34) // every other frame is late
	}
	expectTrue(t, page, `stage.width === 960 && stage.height === 540 && stage.clientWidth === 1120`)
	expectTrue(t, page, `stage.getContext("2d").getImageData(480, 20, 1, 1).data[3] === 255`)
	page.Advance(3500, 4)
	expectTrue(t, page, `stage.width === 1120`)
}
