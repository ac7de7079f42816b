package e2e

import (
	"net/http"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/fetch"
	"github.com/chromedp/chromedp"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const sdkAddress = "https://www.youtube.com/game_api/v1"

// mockSDK has the members that the SDK's reference gives. It logs the calls to
// ytgame.game, with the page's state at the time, in the global "youtube".
const mockSDK = `
var youtube = {calls: [], stored: "", audio: false, first: !window.Go && !window.arcadeHost};
const log = (name) => youtube.calls.push(name + " at " + document.querySelector("#arcade").dataset.state);
const listen = (name) => (listener) => { youtube[name] = listener; window.whenListening?.(name); return () => {}; };
var ytgame = {
	IN_PLAYABLES_ENV: true,
	game: {
		firstFrameReady() { log("firstFrameReady"); },
		gameReady() { log("gameReady"); },
		async loadData() { log("loadData"); return youtube.stored; },
		async saveData(text) { log("saveData"); youtube.stored = text; },
	},
	system: {
		isAudioEnabled: () => youtube.audio,
		onAudioEnabledChange: listen("setAudio"), onPause: listen("pause"), onResume: listen("resume"),
	},
};`

// spies counts what a Playable must not do, or not while it is paused.
const spies = `
var spied = {frames: 0, storage: 0, visibility: 0};
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) Object.defineProperty(window, name, {get() { spied.storage++; }});
for (const name of ["hidden", "visibilityState"]) Object.defineProperty(document, name, {get() { return ++spied.visibility; }});
{ const request = requestAnimationFrame; requestAnimationFrame = (callback) => (spied.frames++, request(callback)); }`

// openPlayable answers every https request itself, so none leaves the browser.
func openPlayable(t *testing.T, site, sdk string, options ...chrome.Option) *chrome.Page {
	t.Helper()
	intercept := func(page *chrome.Page) {
		requests := chromedp.Events(page.Context(), fetch.RequestPaused)
		chrome.Call(page, fetch.Enable, fetch.EnableParams{Patterns: []*fetch.RequestPattern{{URLPattern: "https://*"}}})
		go func() {
			for request, err := range requests {
				if err != nil {
					return
				}
				answer := fetch.FulfillRequestParams{RequestID: request.RequestID, ResponseCode: http.StatusNotFound, Body: []byte(" ")}
				if request.Request.URL == sdkAddress && sdk != "" {
					answer.ResponseCode, answer.Body = http.StatusOK, []byte(sdk)
					answer.ResponseHeaders = []*fetch.HeaderEntry{{Name: "Content-Type", Value: "text/javascript"}}
				}
				_, _ = chromedp.Call(page.Context(), fetch.FulfillRequest, answer) // if it fails, the page never loads
			}
		}()
	}
	options = append([]chrome.Option{intercept, chrome.ManualClock(), chrome.Script(spies)}, options...)
	page := browser.Open(t, site+"?seed=1&difficulty=easy", options...)
	page.WaitState("ready")
	page.Advance(longFrame, longFrame)
	return page
}

func TestAPlayablesBuildAgainstAMockSDK(t *testing.T) {
	dir := t.TempDir()
	build := exec.Command("go", "run", "./tools/arcade", "build", "-host", "playables", "-games", "neon-boxer", "-o", dir)
	build.Dir = "../../.."
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	site := serve(t, http.FileServer(http.Dir(dir)))

	t.Run("reports ready twice and saves through the SDK alone", func(t *testing.T) {
		page := openPlayable(t, site, mockSDK)
		expectTrue(t, page, `youtube.first && youtube.calls.join() === "firstFrameReady at loading,loadData at loading,gameReady at ready"`)
		score := stepThroughRun(t, page)
		expectBestScore(t, chrome.Eval[string](page, `JSON.parse(youtube.stored)["`+scoresKey+`"]`), score)
		expectTrue(t, page, `spied.storage === 0 && youtube.calls.filter((call) => call.includes("Ready")).length === 2`)
		expectNoErrors(t, page)
	})

	t.Run("ignores visibility and leaves Escape uncancelled", func(t *testing.T) {
		page := openPlayable(t, site, mockSDK)
		stepIntoPlay(t, page)
		page.Run(`document.dispatchEvent(new Event("visibilitychange")); dispatchEvent(new Event("blur")); youtube.pause(); youtube.resume()`)
		page.Advance(countdownSpan, longFrame)
		expectState(t, page, "playing")
		page.Run(`addEventListener("keydown", (event) => { window.cancelled = event.defaultPrevented; })`)
		pressAndStep(page, "Escape")
		expectTrue(t, page, `arcade.dataset.state === "paused" && cancelled === false && spied.visibility === 0`)
	})

	t.Run("stops altogether while paused", func(t *testing.T) {
		page := openPlayable(t, site, mockSDK)
		stepIntoPlay(t, page)
		page.Run(`youtube.pause(); spied.frames = youtube.calls.length = 0; arcadeHost.load(); window.picture = ` + stagePicture)
		page.Press("KeyP", "KeyJ")
		page.ClickAt(page.Centre("#paused [data-do=quit]"))
		page.Advance(countdownSpan, longFrame)
		expectTrue(t, page, `arcade.dataset.state === "paused" && spied.frames === 0 && youtube.calls.length === 0`)
		expectTrue(t, page, `document.getAnimations().every((a) => a.playState !== "running") && picture === `+stagePicture)

		page.Run("youtube.resume()")
		page.Advance(countdownSpan, longFrame)
		expectTrue(t, page, `arcade.dataset.state === "playing" && youtube.calls[0] === "loadData at paused"`)
		score := stepUntilScored(t, page)
		page.Run("youtube.pause()") // after which the game may be evicted
		expectBestScore(t, chrome.Eval[string](page, `JSON.parse(youtube.stored)["`+scoresKey+`"]`), score)
		expectNoErrors(t, page)
	})

	t.Run("is heard only when unmuted and running", func(t *testing.T) {
		page := openPlayable(t, site, mockSDK, chrome.Script(offlineAudio))
		page.Run("studio.open(3)")
		stepIntoPlay(t, page)
		page.Run(`studio.at(1, () => youtube.setAudio(true)); studio.at(2, () => youtube.pause()); studio.render()`)
		expectTrue(t, page, "studio.peak(0, 1) === 0 && studio.peak(1, 2) > 0.01 && studio.peak(2.3, 3) < 1e-5")
	})

	t.Run("keeps a pause that comes while it loads", func(t *testing.T) {
		page := openPlayable(t, site, mockSDK, chrome.Script(`whenListening = (name) => name === "pause" && youtube.pause()`))
		expectTrue(t, page, `spied.frames === 0 && youtube.calls.join() === "firstFrameReady at loading"`)
		page.Run("youtube.resume()")
		page.Advance(longFrame, longFrame)
		page.WaitFor(`youtube.calls.includes("gameReady at ready") && document.querySelector("#storage-notice").hidden`)
		stepIntoPlay(t, page)
	})

	t.Run("has an inspector with no links to sources", func(t *testing.T) {
		page := openPlayable(t, site, mockSDK)
		page.Run(`document.querySelector("#inspect").click()`)
		page.WaitFor(`arcade.dataset.inspector`)
		stepIntoPlay(t, page)
		page.Advance(longFrame, longFrame)
		expectTrue(t, page, noteRow("decision")+`.querySelector("a:not([href])").title.startsWith("ai/")`)
		expectNoErrors(t, page)
	})

	t.Run("plays and saves nothing without the SDK", func(t *testing.T) {
		page := openPlayable(t, site, "")
		waitForNotice(page, "storage", "Records are not being saved")
		stepThroughRun(t, page)
		expectTrue(t, page, "spied.storage === 0")
	})
}
