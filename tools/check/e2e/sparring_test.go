package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

const sparringPage = "games/neon-boxer/sparring.html"

func storedScores(page *chrome.Page) string {
	return chrome.Eval[string](page, `localStorage.getItem("boxingarcade:scores") ?? ""`)
}

func expectNoViolations(t *testing.T, page *chrome.Page) {
	t.Helper()
	for _, violation := range page.Violations() {
		t.Errorf("in the state %s: %s", page.State(), violation)
	}
}

func TestALostDuelIsTakenOverAndThenLeadsToSparring(t *testing.T) {
	t.Parallel()
	page := openReady(t, "games/glass-jaw/index.html?seed=1&difficulty=expert&beat=5",
		chrome.Viewport(640, 360), chrome.ManualClock())
	beginFight(t, page)
	runUntil(t, page, "playing", nil)
	page.Advance(1000, 50)
	stored, fought, lostAt := storedScores(page), page.HUD("opponent-name"), page.HUD("opponent-points")
	expectNoViolations(t, page)

	for range 2 {
		expectTrue(t, page, `document.querySelector("#take-over-hint").textContent.includes("“Take over from")`)
		page.Run(`document.querySelector("#take-over").focus()`)
		pressAndStep(page, "Enter")
		expectTrue(t, page, `arcade.dataset.state === "countdown" && announcer.textContent.includes("You take over.")`)
		if points := page.HUD("opponent-points"); points == lostAt {
			t.Errorf("the fight is taken over with their points still at %s", points)
		}
		runUntil(t, page, "countdown", nil)
		runUntil(t, page, "playing", nil)
		page.Advance(1000, 50)
		expectShown(t, page, "#verdict", "You took over part of the way through, so this run sets no record.")
		expectTrue(t, page, `document.querySelector("#share").hidden`)
	}
	if now := storedScores(page); now != stored {
		t.Errorf("the records went from %s to %s", stored, now)
	}

	page.Click("#practise")
	page.WaitFor(`document.querySelector("[data-practice][data-state=ready]") !== null`)
	expectShown(t, page, "[name=contender]:checked + span", fought)
	expectTrue(t, page, `document.querySelector("[name=difficulty]:checked").value === "expert"`)
	expectTrue(t, page, `document.querySelector("#challenge").hidden && location.search.includes("contender=")`)
	expectNoErrors(t, page)
}

func TestSparringByKeysKeepsItsChoicesSpeaksAndSumsUp(t *testing.T) {
	t.Parallel()
	page := openReady(t, sparringPage+"?seed=1&contender=freya-frost&partner=%3Cb%3E",
		chrome.Viewport(640, 360), chrome.ManualClock())
	expectShown(t, page, "#address-notice", "The “partner” value “<b>” in the address was ignored: "+
		"it must be one of fights, signature, blocks, stands.")
	expectNoViolations(t, page)
	page.Press("Tab", "ArrowRight")
	expectTrue(t, page, `location.search === "?seed=1&contender=freya-frost&partner=signature"`)
	page.Reload()
	page.WaitState("ready")
	expectShown(t, page, "[name=partner]:checked + span", "Signature")

	beginFight(t, page)
	if name := page.HUD("opponent-name"); name != "Freya Frost" {
		t.Errorf("the partner is %s", name)
	}
	for seconds := 0; !strings.Contains(page.Text("#announcer"), "guard") && seconds < 20; seconds++ {
		page.Advance(1000, 50)
	}
	if said := page.Text("#announcer"); !strings.Contains(said, "No guard: it came low. Block it to daze them.") {
		t.Errorf("a player who did nothing was told %q", said)
	}
	pressAndStep(page, "KeyP")
	expectNoViolations(t, page)
	pressAndStep(page, "Tab", "Tab", "Enter")
	expectTrue(t, page, `document.activeElement.matches("#intro-title[aria-describedby^=practised]")`)
	expectTrue(t, page, `/Attacks foiled\s+0 of [1-9]/.test(document.querySelector("#practised").innerText)`)
	expectNoViolations(t, page)
	if stored := storedScores(page); stored != "" {
		t.Errorf("sparring stored %s", stored)
	}

	page.Click(`a[href^="sparring-sounds.html"]`)
	page.WaitFor(`document.querySelector("[data-cue=spar-early]:enabled") !== null`)
	page.Click(".masthead [data-play]")
	page.WaitFor(`document.querySelector("[data-page=game][data-state=ready]") !== null`)
	expectShown(t, page, "[name=partner]:checked + span", "Signature")
	expectNoErrors(t, page)
}

func TestSparringByPadAlone(t *testing.T) {
	t.Parallel()
	page := openReady(t, sparringPage, chrome.Viewport(640, 360), chrome.ManualClock(), chrome.Script(mockPad))
	page.Run("plug(true)")
	page.Advance(100, 50)
	padTo(t, page, "[name=contender]")
	tapPad(page, padRight)
	tapPad(page, padStart)
	runUntil(t, page, "countdown", nil)
	if name := page.HUD("opponent-name"); name != "Mina Mirage" {
		t.Errorf("the partner is %s", name)
	}
	tapPad(page, padStart)
	padTo(t, page, "#paused [data-do=quit]")
	tapPad(page, padA)
	expectTrue(t, page, `document.querySelector("#practised").checkVisibility()`)
	page.Run(`pad.buttons[1].pressed = true; virtualClock.advance(50, 50)`)
	page.WaitFor(`location.pathname.endsWith("neon-boxer/index.html")`)
}

func TestSparringFitsASmallPhone(t *testing.T) {
	t.Parallel()
	page := openReady(t, sparringPage, chrome.Phone(320, 568), chrome.ManualClock(),
		chrome.Stored("boxingarcade:settings", `{"captions":true}`))
	expectTrue(t, page, `document.querySelector("#start").getBoundingClientRect().bottom <= innerHeight`)
	page.Tap("[name=partner][value=stands]")
	expectNoViolations(t, page)
	page.Tap("#start")
	page.Advance(3000, 50)
	for _, size := range [][2]int{{568, 320}, {360, 640}, {320, 568}} {
		page.Apply(chrome.Phone(size[0], size[1]))
		if buttons := chrome.Eval[[]string](page, misplacedButtons); len(buttons) > 0 {
			t.Errorf("at %v: %q", size, buttons)
		}
	}
	page.Tap("[data-touch=jab]")
	page.Advance(400, 50)
	expectTrue(t, page, `document.querySelector("#captions").innerText.includes("You were out of reach.")`)
}
