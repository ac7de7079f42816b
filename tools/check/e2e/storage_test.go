package e2e

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func expectBestScore(t *testing.T, scores, want string) {
	t.Helper()
	var stored struct {
		Version int
		Games   map[string]struct{ BestScore int }
	}
	err := json.Unmarshal([]byte(scores), &stored)
	got := strconv.Itoa(stored.Games["neon-boxer"].BestScore)
	if err != nil || stored.Version != 1 || got == "0" || got != want {
		t.Errorf("want a best score of %s in %s (error: %v)", want, scores, err)
	}
}

func TestPlayGoesOnWithStorageBlocked(t *testing.T) {
	page := openStepped(t, chrome.Script(`Object.defineProperty(window, "localStorage", {
		get() { throw new DOMException("denied", "SecurityError"); },
	})`))
	waitForNotice(page, "storage", "Records are not being saved: this browser is blocking storage")
	score := stepThroughRun(t, page)
	if records := page.Text("#records"); !strings.Contains(records, score) {
		t.Errorf("the visit's records are %q, want %s among them", records, score)
	}
	expectNoErrors(t, page)
}

func TestFullStorageKeepsOldRecordsAndCatchesUp(t *testing.T) {
	const old = `{"version":1,"games":{"neon-boxer":{"bestScore":1}}}`
	page := openStepped(t, chrome.Stored(scoresKey, old))
	page.Run(`for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
		try {
			localStorage.setItem("filler", filler + "x".repeat(size));
			filler += "x".repeat(size);
		} catch {}
	}`)
	score := stepThroughRun(t, page)
	waitForNotice(page, "storage", "storage is full")
	if got := storedText(page, scoresKey); got != old {
		t.Errorf("the old records became %s", got)
	}

	page.Run(`localStorage.removeItem("filler")`)
	stepIntoPlay(t, page)
	stepToQuit(t, page)
	expectBestScore(t, storedText(page, scoresKey), score)
	page.WaitFor(`document.querySelector("#storage-notice").hidden`)
}

func TestTwoTabsBothKeepTheirRecords(t *testing.T) {
	first := openStepped(t)
	second := first.OpenTab(siteURL+seededFlagship, chrome.ManualClock())
	second.WaitState("ready")
	second.Advance(longFrame, longFrame)
	score := stepThroughRun(t, second)
	first.WaitFor(`document.querySelector("#records").textContent.includes("` + score + `")`)

	// Waiting mode, chosen in one tab, sends the other's run under "assisted".
	second.Run(`localStorage.setItem("` + settingsKey + `", '{"version":1,"waiting":true}')`)
	first.WaitFor(`document.querySelector('input[name="waiting"]').checked`)
	stepThroughRun(t, first)
	scores := storedText(first, scoresKey)
	expectBestScore(t, scores, score)
	if !strings.Contains(scores, `"assisted":{`) {
		t.Errorf("the second run is missing from %s", scores)
	}
}

func TestDamagedStoresAreSetAsideAndTheirValidPartsKept(t *testing.T) {
	const (
		scores   = `{"version":1,"__proto__":{"a":[1,null]},"games":{"neon-boxer":{"bestScore":"lots","longestCombo":99}}}`
		settings = `{"version":1,"keys":`
	)
	page := openStepped(t, chrome.Stored(scoresKey, scores), chrome.Stored(settingsKey, settings))
	score := stepThroughRun(t, page)
	written := storedText(page, scoresKey)
	expectBestScore(t, written, score)
	if !strings.Contains(written, `"longestCombo":99`) || !strings.Contains(written, `"__proto__":{"a":[1,null]}`) {
		t.Errorf("something was lost from %s", written)
	}
	if storedText(page, scoresKey+":damaged:1") != scores || storedText(page, settingsKey+":damaged:1") != settings {
		t.Errorf("storage holds %s", chrome.Eval[string](page, "JSON.stringify(localStorage)"))
	}
	expectNoErrors(t, page)
}

func TestALaterVersionsRecordsAreLeftAlone(t *testing.T) {
	const later = `{"version": 2}`
	page := openStepped(t, chrome.Stored(scoresKey, later))
	stepThroughRun(t, page)
	waitForNotice(page, "storage", "later version")
	if got := storedText(page, scoresKey); got != later {
		t.Errorf("they became %s", got)
	}
}
