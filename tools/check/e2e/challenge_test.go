package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// mockClipboard keeps what is copied, until refusing is set.
const mockClipboard = `var copied, refusing = false;
Object.defineProperty(navigator, "clipboard", {value: {
	writeText: async (text) => { if (refusing) throw new Error("refused"); copied = text; },
}});
document.execCommand = () => false;`

// jabToTheEnd starts a run and jabs once a second. It returns the HUD's story.
func jabToTheEnd(t *testing.T, page *chrome.Page) (story []string) {
	t.Helper()
	beginFight(t, page)
	runUntil(t, page, "playing", func() {
		page.Press("KeyJ")
		story = append(story, chrome.Eval[string](page,
			`[...document.querySelectorAll(":is(.bar, .score) .value")].map((e) => e.textContent).join()`))
	})
	page.Advance(800, 50)
	return story
}

func TestALinkGivesAFriendTheSameRunAndAScoreToBeat(t *testing.T) {
	t.Parallel()
	root := serve(t, http.StripPrefix("/a/b", staticHost())) + "a/b/"
	options := []chrome.Option{chrome.ManualClock(), chrome.Viewport(640, 480)}
	page := browser.Open(t, root+flagship+"#top", append(options, chrome.Script(mockClipboard+mockPad+"Math.random = () => 0.25"),
		chrome.Stored(settingsKey, `{"version":1,"difficulty":"expert","boxer":{"name":"<b>{jab}&🥊"}}`))...)
	page.WaitState("ready")
	story, score := jabToTheEnd(t, page), page.HUD("score")

	page.Run("plug(true)")
	padTo(t, page, "#copy-link")
	tapPad(page, padA)
	page.WaitFor(`announcer.textContent.includes("Link copied") && copied === link.value`)
	link := chrome.Eval[string](page, "copied")
	if want := root + flagship + "?difficulty=expert&seed=250000000&beat=" + score + "&by="; !strings.HasPrefix(link, want) {
		t.Fatalf("the link is %s, want it to begin %s", link, want)
	}
	page.Run("refusing = true")
	page.Click("#copy-link")
	page.WaitFor(`announcer.textContent.includes("refused")`)
	expectTrue(t, page, `document.activeElement === link && link.selectionEnd - link.selectionStart === link.value.length`)

	friend := browser.Open(t, link, options...)
	friend.WaitState("ready")
	expectShown(t, friend, "#challenge", "<b>{jab}&🥊 scored "+score+" on Expert.")
	for _, run := range []string{"first", "second"} {
		if theirs := jabToTheEnd(t, friend); !slices.Equal(theirs, story) {
			t.Errorf("the friend's %s run went\n%q, not\n%q", run, theirs, story)
		}
		expectShown(t, friend, "#challenge-result", "Challenge tied at "+score)
	}
	expectTrue(t, friend, `document.activeElement.getAttribute("aria-describedby").includes("challenge-result")`)
	expectNoErrors(t, friend)
}

func TestARunWithAssistsSaysSoAndAnInspectedOneHasNoLink(t *testing.T) {
	t.Parallel()
	page := openReady(t, shortFight+"&beat=0", chrome.ManualClock(), chrome.Viewport(640, 480),
		chrome.Stored(settingsKey, `{"version":1,"speed":95}`), chrome.Script(`navigator.share = async (data) => { window.shared = data; }`))
	jabToTheEnd(t, page)
	expectShown(t, page, "#challenge-result", "Challenge beaten! You passed 0 by "+page.HUD("score")+", with 95% speed.")
	expectShown(t, page, "#aids", "Played with 95% speed.")
	page.Click("#send-link")
	expectTrue(t, page, `shared.url === link.value && link.value.endsWith("&assisted=1&with=speed-95") && shared.text.includes("with 95% speed")`)

	page.Run(`document.querySelector("#result-title").focus()`)
	beginFight(t, page)
	expectShown(t, page, "[data-hud=challenge]", "0")
	pressAndStep(page, "KeyP")
	page.Run(`inspect.click()`)
	page.WaitFor(inspectorShown) // which moves the menu
	page.Click("[data-do=resume]")
	runUntil(t, page, "playing", nil)
	expectShown(t, page, "#challenge-result", "does not count")
	expectTrue(t, page, "!link.checkVisibility()")
}

func TestTheDailyChallengeFollowsFromTheDateAlone(t *testing.T) {
	t.Parallel()
	page := open(t, "index.html", chrome.ManualClock(), chrome.Viewport(640, 480))
	page.Run(`var RealDate = Date;
		function dailyAt(...moment) {
			window.Date = class extends RealDate { constructor(...parts) { super(...(parts.length ? parts : moment)); } };
			document.dispatchEvent(new Event("visibilitychange"));
			return document.querySelector("#daily-link").getAttribute("href");
		}`)
	dailyAt := func(day, hour int) string {
		return chrome.Eval[string](page, fmt.Sprintf("dailyAt(2027, 0, %d, %d)", day, hour))
	}

	seen := map[string]bool{}
	for day := range len(games.All()) - 1 {
		seen[strings.Split(strings.TrimPrefix(dailyAt(day+1, 12), siteURL), "/")[1]] = true
	}
	if len(seen) != len(games.All())-1 || seen["first-lesson"] {
		t.Errorf("one round of days gave %v, want every game but the lesson", seen)
	}
	if early, late := dailyAt(31, 0), dailyAt(31, 23); early != late || !strings.Contains(late, "seed=20270131") {
		t.Errorf("one date gave %s and %s", early, late)
	}

	goal, _, _ := strings.Cut(page.Text("#daily-goal"), ".")
	page.Click("#daily")
	page.WaitState("ready")
	expectShown(t, page, "#challenge", "Daily challenge, 31 January 2027: "+strings.Replace(goal, "Beat", "beat", 1))
	page.Click("[name=difficulty][value=easy]")
	expectShown(t, page, "#challenge", "Choose Medium to take the challenge.")
	expectNoErrors(t, page)
}
