package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// loseAgain plays a run without a press, and waits until its result takes input.
func loseAgain(t *testing.T, page *chrome.Page) {
	t.Helper()
	runUntil(t, page, "countdown", nil)
	runUntil(t, page, "playing", nil)
	page.Advance(800, 50)
	page.Run("document.getAnimations().forEach((animation) => animation.cancel())")
}

func TestTwoLossesBringHelpThatChangesNothingUnasked(t *testing.T) {
	page := openReady(t, "games/slip-city/index.html?difficulty=hard", chrome.ManualClock(), chrome.Viewport(800, 450))
	pressAndStep(page, "Enter")
	loseAgain(t, page)
	expectShown(t, page, "#result-title", "Not your round")
	expectShown(t, page, "#next-link", "For a change: Iron Guard")
	expectTrue(t, page, `document.querySelector("#help").hidden`)

	pressAndStep(page, "Enter")
	loseAgain(t, page)
	expectShown(t, page, "#help", "Drop to Medium")
	expectTrue(t, page, `!localStorage["boxingarcade:settings"] && document.querySelector("#next-link").hidden`)
	expectAccessible(t, page, t.Name())

	page.WaitFor(`(document.querySelectorAll("[data-help]")[1].click(), arcade.dataset.state === "countdown")`)
	expectTrue(t, page, `localStorage["boxingarcade:settings"] === '{"speed":75,"version":1}'`)
	expectNoErrors(t, page)
}

// pupil presses whatever each step of the lesson asks for. It needs captions, and a guard that stays up.
const pupil = `const keys = ["D", "J", "K", "L", "I", "L", "", "W", "S", "", "", "J", "K", "U"];
	const send = (type, key) => surface.dispatchEvent(new KeyboardEvent(type, {code: "Key" + key, bubbles: true}));
	const tap = (key) => { send("keydown", key); send("keyup", key); };
	const shown = (words) => captions.innerText.toLowerCase().includes(words);
	let frames = 0, sinceCall = 0;
	window.pupil = () => {
		const step = parseInt(document.querySelector("[data-hud=lesson]").textContent);
		send("keydown", "D");
		sinceCall = shown("slip now") ? sinceCall + 1 : 0;
		if (sinceCall === 6) tap("H");
		if (step === 11 && shown("low punch")) send("keydown", "S");
		if (step === 11 && shown("opening")) send("keyup", "S"), tap("J");
		if (frames++ % 5 === 0 && step > 1 && keys[step - 1]) tap(keys[step - 1]);
		requestAnimationFrame(pupil);
	};
	pupil();`

func TestTheLessonLeadsOnAndTheLobbyKnowsIt(t *testing.T) {
	t.Parallel()
	page := openReady(t, "games/first-lesson/index.html", chrome.ManualClock(), chrome.Viewport(480, 270),
		chrome.Stored(settingsKey, `{"version":1,"captions":true,"stickyGuard":true}`))
	beginFight(t, page)
	page.Run(pupil)
	runUntil(t, page, "playing", nil)
	expectShown(t, page, "#next-link.primary", "First bout: Kit Comet, on Easy")
	page.Advance(800, 50)
	page.Press("Enter")
	page.Run("setTimeout(() => virtualClock.advance(50, 50))")
	page.WaitFor(`location.href.endsWith("career/index.html?difficulty=easy")`)
	page.Go(siteURL + "index.html")
	expectTrue(t, page, `!/new here/i.test(document.body.innerText)`)
	expectShown(t, page, "#career-link", "Continue: Kit Comet") // whose camp counts the lesson
	expectNoErrors(t, page)
}
