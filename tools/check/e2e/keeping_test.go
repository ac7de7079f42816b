package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// heldTimers keeps the page's timeouts in the global "timers", and runs none.
const heldTimers = `var timers = []; window.setTimeout = (work) => timers.push(work);`

func TestARunIsKeptHoweverThePageGoes(t *testing.T) {
	t.Parallel()
	page := openStepped(t, smallWindow(), chrome.Script(heldTimers))
	stepIntoPlay(t, page)
	score := stepUntilScored(t, page)
	if stored := storedText(page, scoresKey); stored != "" {
		t.Errorf("a frame stored %s", stored)
	}
	page.Run("timers.splice(0).forEach((work) => work())") // all that a killed page has had
	expectBestScore(t, storedText(page, scoresKey), score)

	score = stepUntilScored(t, page)
	page.Run(`Object.defineProperty(document, "hidden", {value: true}); document.dispatchEvent(new Event("visibilitychange"))`)
	expectBestScore(t, storedText(page, scoresKey), score)

	page.Press("KeyP")
	page.Advance(longFrame, longFrame)
	score = stepUntilScored(t, page)
	page.Reload()
	page.WaitState("ready")
	expectBestScore(t, storedText(page, scoresKey), score)
	expectNoErrors(t, page)
}

func TestAHostIsGivenTheRunAtEachPauseAndKeepsWhatWasSavedMeanwhile(t *testing.T) {
	t.Parallel()
	page := openStepped(t, smallWindow(), chrome.Script(mockHost+heldTimers))
	stepIntoPlay(t, page)
	score := stepUntilScored(t, page)
	pressAndStep(page, "KeyP")
	expectBestScore(t, chrome.Eval[string](page, hostedScores), score)

	page.Run(`host.stored = JSON.stringify({...JSON.parse(host.stored), elsewhere: "kept"})`)
	pressAndStep(page, "KeyP")
	score = stepUntilScored(t, page)
	page.Run("host.pause()")
	expectBestScore(t, chrome.Eval[string](page, hostedScores), score)
	expectTrue(t, page, `JSON.parse(host.stored).elsewhere === "kept"`)
}

// onSignal makes a tab click something when another says so, and first stay
// busy until that moment, so that neither hears of the other's write in time.
const onSignal = `var signal = new BroadcastChannel("signal");
function clickAt({selector, moment}) {
	localStorage.length;
	while (Date.now() < moment);
	document.querySelector(selector).click();
}
signal.onmessage = (event) => clickAt(event.data);
function clickTogether(mine, theirs) {
	const moment = Date.now() + 300;
	signal.postMessage({selector: theirs, moment});
	clickAt({selector: mine, moment});
}`

func TestTwoTabsThatSaveAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	options := []chrome.Option{smallWindow(), chrome.ManualClock(), chrome.Script(onSignal + heldTimers)}
	first := openReady(t, seededFlagship, options...)
	second := first.OpenTab(siteURL+"games/title-run/index.html?seed=1&difficulty=easy", options...)
	second.WaitState("ready")
	bothHave := func(key string, members ...string) {
		t.Helper()
		for _, tab := range []*chrome.Page{first, second} {
			tab.WaitFor(`["` + strings.Join(members, `", "`) + `"].every((name) => localStorage["` + key + `"].includes(name))`)
		}
	}

	first.Run(`clickTogether("[name=mono]", "[name=captions]")`)
	bothHave(settingsKey, "mono", "captions")

	for _, tab := range []*chrome.Page{first, second} {
		tab.Advance(longFrame, longFrame)
		stepIntoPlay(t, tab)
		stepUntilScored(t, tab)
		tab.Run(`document.body.onclick = () => dispatchEvent(new Event("pagehide"))`)
	}
	first.Run(`clickTogether("body", "body")`)
	bothHave(scoresKey, "neon-boxer", "title-run")

	records := first.OpenTab(siteURL+"records.html", smallWindow())
	records.WaitState("ready")
	second.Run(`addEventListener("storage", (event) => { window.heard ||= event.key === "` + scoresKey + `"; })`)
	records.Run(`document.querySelector("#confirm").click()`)
	second.WaitFor("window.heard")
	second.Run(`document.body.click()`)
	expectStoredRecords(t, second, `{"games":{},"version":1}`)
}
