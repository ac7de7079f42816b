package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// mockHost keeps what it is given in the global "host".
const mockHost = `
var host = {firstFrames: 0, saved: [], stored: null};
window.arcadeHost = {
	firstFrame() {
		host.firstFrames++;
		const canvas = document.querySelector("#arcade canvas");
		host.drawn = canvas.getContext("2d").getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data[3] > 0;
	},
	onPause(listener) { host.pause = listener; },
	onResume(listener) { host.resume = listener; },
	audioEnabled: () => false,
	onAudioChange(listener) { host.setAudio = listener; },
	load: async () => host.stored,
	async save(text) { host.saved.push(host.stored = text); },
};`

const hostedScores = `JSON.parse(host.stored)["` + scoresKey + `"]`

func TestAHostHearsOfTheFirstFrameAndStoresTheRecords(t *testing.T) {
	page := openStepped(t, chrome.Script(mockHost))
	score := stepThroughRun(t, page)
	if !chrome.Eval[bool](page, "host.firstFrames == 1 && host.drawn && localStorage.length == 0") {
		t.Errorf("the host has %s", chrome.Eval[string](page, "JSON.stringify([host, localStorage])"))
	}
	expectBestScore(t, chrome.Eval[string](page, hostedScores), score)
	expectNoErrors(t, page)
}

func TestAHostsResumeNeverUndoesThePlayersPause(t *testing.T) {
	page := openStepped(t, chrome.Script(mockHost))
	stepIntoPlay(t, page)
	after := func(script, want string) {
		t.Helper()
		page.Run(script)
		page.Advance(countdownSpan, longFrame)
		expectState(t, page, want)
	}
	after("host.pause()", "paused")
	after("host.resume()", "playing")
	page.Press("KeyP")
	after("", "paused")
	after("host.pause(); host.resume()", "paused")
}

func TestUnderAHostLosingFocusDoesNotPause(t *testing.T) {
	page := openEmbedded(t, chrome.Script(mockHost))
	stepEmbeddedIntoPlay(t, page)
	page.Run(`game.addEventListener("blur", () => window.blurred = true)`)
	page.Click("#outside")
	page.WaitFor("window.blurred")
	if got := chrome.Eval[string](page, "game.virtualClock.advance(100, 50), "+embeddedState); got != "playing" {
		t.Errorf("the state is %q", got)
	}
}

func TestAHostsMuteCannotBeOverridden(t *testing.T) {
	page := openStepped(t, chrome.Script(mockHost), chrome.Script(offlineAudio))
	page.Run("studio.open(4)")
	stepIntoPlay(t, page)
	page.Run(`studio.at(2, () => host.setAudio(true))`)
	page.Run("studio.render()")
	muted, heard := chrome.Eval[float64](page, "studio.peak(0, 2)"), chrome.Eval[float64](page, "studio.peak(2, 4)")
	if muted != 0 || heard < 0.01 {
		t.Errorf("the crowd peaks at %v muted and %v unmuted", muted, heard)
	}
}

func TestNothingIsSavedToAHostBeforeALoadSucceeds(t *testing.T) {
	page := openStepped(t, chrome.Script(mockHost+`arcadeHost.load = () => Promise.reject(new Error("offline"));`))
	waitForNotice(page, "storage", "Records are not being saved")
	score := stepThroughRun(t, page)
	if saves := chrome.Eval[int](page, "host.saved.length"); saves != 0 {
		t.Fatalf("it saved %d times", saves)
	}

	page.Run(`arcadeHost.load = async () => '{"theirs":"kept"}'`)
	stepIntoPlay(t, page)
	page.WaitFor(`JSON.parse(host.stored).theirs == "kept" && document.querySelector("#storage-notice").hidden`)
	expectBestScore(t, chrome.Eval[string](page, hostedScores), score)
	expectNoErrors(t, page)
}

func TestAHostWhoseEveryMemberFailsCostsOnlyTheRecords(t *testing.T) {
	page := openStepped(t, chrome.Script(`
		const fail = () => { throw "broken"; }, reject = async () => fail();
		window.arcadeHost = {
			firstFrame: reject, onPause: fail, get onResume() { fail(); },
			audioEnabled: reject, onAudioChange: 7, load: async () => "", save: reject,
		};`))
	stepThroughRun(t, page)
	waitForNotice(page, "storage", "refused to save")
	expectNoErrors(t, page)
}

func TestAHostsMuteSilencesSelfVoicing(t *testing.T) {
	page := openStepped(t, chrome.Script(mockHost+`
		host.stored = JSON.stringify({"`+settingsKey+`": '{"version":1,"selfVoicing":true}'});
		var spoken = [];
		speechSynthesis.speak = (utterance) => spoken.push(utterance.text);`))
	stepIntoPlay(t, page)
	pressAndStep(page, "Digit3")
	expectTrue(t, page, `spoken.length === 0 && announcer.textContent.includes("Score 0")`)
	page.Run("host.setAudio(true)")
	pressAndStep(page, "Digit3")
	expectTrue(t, page, `spoken.join().includes("Score 0")`)
}

func TestAHostsPauseIsExplainedAndOnlyTheHostLiftsIt(t *testing.T) {
	page := openStepped(t, chrome.Script(mockHost+`arcadeHost.onPause = (listener) => listener();`))
	waitForNotice(page, "host", "has paused")
	expectTrue(t, page, `document.elementFromPoint(10, 10).id === "host-notice"`)
	pressAndStep(page, "Enter")
	expectState(t, page, "ready")
	page.Run("host.resume()")
	expectTrue(t, page, `document.querySelector("#host-notice").hidden`)
	stepIntoPlay(t, page)
}

func TestASlowAnswerOnSoundDoesNotUndoALaterMute(t *testing.T) {
	page := openStepped(t, chrome.Script(offlineAudio),
		chrome.Script(mockHost+`arcadeHost.audioEnabled = () => new Promise((answer) => { host.answer = answer; });`))
	page.Run("studio.open(1); host.setAudio(false); host.answer(true)")
	stepIntoPlay(t, page)
	page.Run("studio.render()")
	expectTrue(t, page, "studio.peak(0, 1) === 0")
}
