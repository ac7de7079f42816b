package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/input"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// These give Chromium the habits of Safari on an iPhone.

func TestAudioPlaysThroughTheSilentSwitchAndAfterAnInterruption(t *testing.T) {
	t.Parallel()
	const iPhone = `navigator.audioSession = {type: "auto"};
		var contexts = [];
		window.AudioContext = class extends AudioContext {
			constructor() { super(); contexts.push(this); this.session = navigator.audioSession.type; }
			get currentTime() { return this.frozenAt ?? super.currentTime; }
		}`
	page := openStepped(t, smallWindow(), chrome.Script(iPhone))
	stepIntoPlay(t, page)
	page.WaitFor(`contexts.at(-1).currentTime > 0`)
	expectTrue(t, page, `contexts[0].session === "playback"`)

	page.Run(`var frozen = contexts.at(-1); frozen.frozenAt = frozen.currentTime`)
	page.WaitFor(`(dispatchEvent(new Event("touchend")), frozen.state === "closed" && contexts.at(-1).currentTime > 0)`)
	expectTrue(t, page, `contexts.at(-1) !== frozen`)
	stepUntilScored(t, page)
	expectNoErrors(t, page)
}

func TestSpeechThatIsRefusedIsWrittenAndThenSpokenAtTheFirstGesture(t *testing.T) {
	t.Parallel()
	const iPhone = `var said = [];
		speechSynthesis.speak = (utterance) => (said.length || window.event?.isTrusted && /key|touch|click/.test(event.type))
			&& said.push(utterance.text);
		Object.defineProperty(speechSynthesis, "speaking", {get: () => said.length > 0})`
	page := openReady(t, flagship, chrome.Phone(360, 640), chrome.ManualClock(), chrome.Script(iPhone),
		chrome.Stored(settingsKey, `{"selfVoicing":true}`))
	page.WaitFor(`said.length === 0 && /neon boxer/i.test(announcer.textContent)`)
	page.Tap("#instructions li")
	page.WaitFor(`/neon boxer/i.test(said[0])`)

	page.Go(siteURL + "index.html") // which has no program, and speaks for itself
	page.Run(`document.querySelector("[data-game=neon-boxer] a").focus()`)
	expectTrue(t, page, `said.length === 0 && /neon boxer/i.test(announcer.textContent)`)
	page.Press("KeyZ")
	expectTrue(t, page, `/neon boxer/i.test(said[0])`)
}

func TestTouchesInPlayAreKeptFromTheMagnifier(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.Phone(360, 640), chrome.ManualClock(),
		chrome.Script(`var kept = []; addEventListener("touchstart", (event) => kept.push(event.defaultPrevented))`))
	for _, selector := range []string{"#start", "[data-touch=jab]", "#surface"} {
		page.Tap(selector)
		page.WaitState("countdown")
	}
	page.WaitFor(`kept.join() === "false,true,true"`)
}

func TestKeyLabelsAreLearnedWhereThereIsNoLayoutMap(t *testing.T) {
	t.Parallel()
	page := openStepped(t, smallWindow(), chrome.Script(`delete Navigator.prototype.keyboard`))
	const shift = 8
	for _, key := range []input.DispatchKeyEventParams{
		{Code: "KeyW", Key: "z"}, {Code: "KeyJ", Key: "j"}, {Code: "KeyK", Key: "?", Modifiers: shift},
	} {
		key.Type = input.DispatchKeyEventTypeRawKeyDown
		chrome.Call(page, input.DispatchKeyEvent, key)
	}
	const labels = `["guard-high", "jab", "cross"].map((name) => document.querySelector("[data-key=" + name + "]").textContent).join()`
	page.WaitFor(labels + ` === "Z,J,K"`)
	page.Reload()
	page.WaitState("ready")
	expectTrue(t, page, labels+` === "Z,J,K"`)
}

func TestOnlyAnOldBrowserIsToldSo(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html")
	const shown = `document.querySelector(".too-old").checkVisibility()`
	expectTrue(t, page, "!"+shown)
	page.Run(`for (const sheet of document.styleSheets) {
		const failed = [...sheet.cssRules].findIndex((rule) => rule instanceof CSSSupportsRule);
		if (failed >= 0) sheet.deleteRule(failed);
	}`)
	expectTrue(t, page, shown)
}
