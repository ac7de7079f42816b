package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// exposed returns the role and name of all that a screen reader is offered.
func exposed(page *chrome.Page) []string {
	var nodes []string
	words := func(value *accessibility.Value) (text string) {
		if value != nil {
			_ = json.Unmarshal(value.Value, &text) // other values have no words
		}
		return strings.TrimSpace(text)
	}
	for _, node := range chrome.Call(page, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		if !node.Ignored {
			nodes = append(nodes, words(node.Role)+" "+words(node.Name))
		}
	}
	return nodes
}

func TestFocusMovesBetweenHeadingsAndANestedApplication(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.ManualClock())
	expectTrue(t, page, `document.activeElement.id === "intro-title" && play.inert && announcer.textContent === ""`)
	if tree := exposed(page); !slices.Contains(tree, "status ") || slices.Contains(tree, "application Play area") {
		t.Errorf("Ready should expose the announcer and no application: %q", tree)
	}

	beginFight(t, page)
	expectTrue(t, page, `document.activeElement.id === "surface" && !play.inert`)
	tree := exposed(page)
	for _, want := range []string{"application Neon Boxer", "application Play area", "status "} {
		if !slices.Contains(tree, want) {
			t.Errorf("play does not expose %q: %q", want, tree)
		}
	}
	expectTrue(t, page, `!document.querySelector(".hud").closest("[aria-live], [role=status]")`)

	page.Run(`document.querySelector("#paused-title").addEventListener("focus", () => { window.inertAtFocus = play.inert; })`)
	pressAndStep(page, "Tab")
	expectTrue(t, page, `arcade.dataset.state === "paused" && inertAtFocus === false && play.inert && document.activeElement.closest("#paused")`)
	expectTrue(t, page, `getSelection().anchorNode?.parentElement.matches("#paused .kicker")`) // for Orca
}

func TestStatusKeysSpeakAndARepeatIsAudible(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.ManualClock())
	beginFight(t, page)
	for _, ask := range []struct{ key, answer string }{
		{"Digit1", "Your health 100 percent"}, {"Digit2", "Their health 100 percent"}, {"Digit4", "seconds"}, {"Digit3", "Score 0."},
	} {
		pressAndStep(page, ask.key)
		expectShown(t, page, "#announcer", ask.answer)
	}
	const raw = "announcer.textContent"
	first := chrome.Eval[string](page, raw)
	pressAndStep(page, "KeyR")
	again := chrome.Eval[string](page, raw)
	if again == first || strings.TrimSpace(again) != strings.TrimSpace(first) || strings.Contains(again, "health") {
		t.Errorf("%q was repeated as %q", first, again)
	}
	if tree := exposed(page); !slices.Contains(tree, "StaticText "+strings.TrimSpace(again)) {
		t.Errorf("the message is not exposed: %q", tree)
	}
}

func TestSelfVoicingTakesARateAVoiceAndATerseMode(t *testing.T) {
	t.Parallel()
	const voices = `window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
		speechSynthesis.speak = (utterance) => { window.spoken = utterance; };
		speechSynthesis.getVoices = () => [
			{name: "Ann", lang: "en-GB", localService: true}, {name: "Cloud", lang: "en-US", localService: false},
			{name: "Zoé", lang: "fr-FR", localService: true}]`
	page := openReady(t, "settings.html", chrome.Script(voices),
		chrome.Stored("boxingarcade:settings", `{"selfVoicing":true,"terse":true}`))
	expectTrue(t, page, `[...document.querySelectorAll("#set-voice option")].map((o) => o.value).join() === ",Ann"`)
	page.Run(`document.querySelector("#set-speechRate").focus()`)
	page.Press("ArrowRight", "Tab", "ArrowDown")
	page.WaitFor(`spoken.text === "Voice, Ann." && spoken.rate === 1.1 && spoken.voice.name === "Ann"`)

	page.Go(siteURL + flagship)
	page.WaitFor(`window.spoken?.text.toLowerCase() === "neon boxer. press enter to start."`)
	page.Press("KeyR")
	page.WaitFor(`spoken.text.includes("Beat three contenders")`)

	page.Go(siteURL + "index.html")
	page.Run(`document.querySelector("[data-game=neon-boxer] a").focus()`)
	expectTrue(t, page, `spoken.text === "Neon Boxer" && spoken.rate === 1.1 && spoken.voice.name === "Ann"`)
	expectNoErrors(t, page)
}

func TestSelfVoicingSpeaksScreensControlsAndMessages(t *testing.T) {
	t.Parallel()
	const listen = `window.queue = [];
		speechSynthesis.speak = (utterance) => queue.push(utterance.text);
		speechSynthesis.cancel = () => { queue = []; };
		Object.defineProperty(speechSynthesis, "speaking", {get: () => queue.length > 0})`
	page := openReady(t, flagship, chrome.ManualClock(), chrome.Script(listen), chrome.Stored("boxingarcade:settings", `{"selfVoicing":true}`))
	expectSpoken := func(words string) {
		t.Helper()
		if queue := chrome.Eval[[]string](page, "queue"); len(queue) != 1 || !strings.Contains(strings.ToLower(queue[0]), words) {
			t.Errorf("speaking %q, want only a message with %q", queue, words)
		}
	}
	expectSpoken("press enter to start")
	page.Press("Tab")
	expectSpoken("start, button")
	page.Run(`document.querySelector("[name=difficulty]:checked").focus()`)
	page.Press("ArrowRight")
	expectSpoken("difficulty: hard")
	page.Press("Tab", "Space")
	expectSpoken("play by ear, on")

	beginFight(t, page)
	pressAndStep(page, "Digit3")
	expectSpoken("score 0")
	pressAndStep(page, "KeyP")
	expectSpoken("paused. press p to resume")
	expectTrue(t, page, `announcer.textContent === ""`)

	page.Go(siteURL + "index.html")
	page.Run(`document.querySelector("[data-game=neon-boxer] a").focus()`)
	expectSpoken("neon boxer, link")
}
