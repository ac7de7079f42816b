package e2e

import (
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/games/career"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/careers"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/gamebots"
)

const (
	documentsKey = "boxingarcade:documents"
	// beforeTheCityBelt is a career that has just lost to Bruno Brick.
	beforeTheCityBelt = `{"version":1,"career":{"version":1,"wins":9,"losses":1,"last":"brick","fault":"guard",` +
		`"rivals":{"brick":{"losses":1,"last":"lost","read":"hooks"}},"camp":{"skip-rope":true},` +
		`"next":{"contender":"brick","stake":"city-belt"}}}`
	// beforeOlaf is a Title Run that was left before the third upgrade was chosen.
	beforeOlaf = `{"version":1,"bookmarks":{"version":1,"title-run medium":{"assists":"","score":5200,` +
		`"place":{"boutsWon":3,"pending":1,"chin":2},"longestCombo":9,"attempts":8,"successes":6,` +
		`"fastestReactionMs":0}}}`

	// Every run's seed comes from Math.random.
	halfSeed, everyRandomIsAHalf = 500_000_000, "Math.random = () => 0.5;"
)

func tabToAndPress(t *testing.T, page *chrome.Page, selector string) {
	t.Helper()
	for range 40 {
		if page.Press("Tab"); chrome.Eval[bool](page, "document.activeElement.matches("+chrome.Quote(selector)+")") {
			page.Press("Enter")
			return
		}
	}
	t.Fatalf("Tab never reached %s", selector)
}

func awaitPage(page *chrome.Page, attribute string) {
	page.WaitFor(`document.querySelector("#arcade[data-state=ready][` + attribute + `]") !== null`)
	page.Advance(50, 50)
}

// winStep has a bot play the career's step with no browser, and then presses its keys at the same moments.
func winStep(t *testing.T, page *chrome.Page, name string) {
	t.Helper()
	awaitPage(page, "data-game="+name)
	expectTrue(t, page, `document.querySelector("[name=difficulty]:checked").value === "easy"`)
	stored := chrome.Eval[string](page,
		`JSON.stringify(JSON.parse(localStorage["`+documentsKey+`"] ?? "{}").career ?? {})`)
	game := career.New(games.All()).Step(&careers.Shelf{Text: []byte(stored)}, name).Game()
	var strokes []bots.Stroke
	trial := bots.Trial{Seed: halfSeed, Skill: bots.Expert, Level: engine.Easy}
	trial.Sent = func(s bots.Stroke) { strokes = append(strokes, s) }
	if result := bots.Play(game, trial, gamebots.BySight(game)); result.Outcome != engine.Won {
		t.Fatalf("the bot did not win %s: %s", name, result.Summary)
	}

	page.Press("Enter")
	var now engine.Millis
	for _, stroke := range strokes {
		if stroke.At > now {
			page.Advance(int(stroke.At-now), 50)
			now = stroke.At
		}
		if stroke.Down {
			page.KeyDown(chrome.KeyFor(stroke.Action))
		} else {
			page.KeyUp(chrome.KeyFor(stroke.Action))
		}
	}
	runUntil(t, page, "playing", nil)
	page.Advance(1000, 50)
	if state := page.State(); state != "victory" {
		t.Fatalf("%s ended in %s: %s", name, state, page.Text("#summary"))
	}
}

func TestTheCareerOnAPhoneAndALostBout(t *testing.T) {
	t.Parallel()
	page := openReady(t, "career.html", chrome.Phone(360, 640), chrome.ManualClock(),
		chrome.Stored(documentsKey, beforeTheCityBelt),
		chrome.Stored(settingsKey, `{"version":1,"difficulty":"expert","highContrast":true}`))
	expectTrue(t, page, `document.querySelector("#go-on").getBoundingClientRect().bottom <= innerHeight`)
	expectTrue(t, page, `document.documentElement.scrollWidth <= innerWidth`)
	accessible := func() {
		t.Helper()
		if violations := page.Violations(); len(violations) > 0 {
			t.Errorf("in the state %s: %s", page.State(), strings.Join(violations, "\n"))
		}
	}

	page.Tap("#skip-camp")
	awaitPage(page, "data-bout")
	expectShown(t, page, "#challenge", "Bruno Brick, for the city belt. They remember your hook")
	accessible()
	page.Tap("#start")
	runUntil(t, page, "countdown", nil)
	runUntil(t, page, "playing", nil)
	page.Advance(1000, 50)
	expectShown(t, page, "#challenge-result", "The rematch is booked. You are ranked number 6: won 9, lost 2.")
	expectTrue(t, page, `!document.querySelector("#take-over").checkVisibility()`)
	accessible()
	page.Tap("#next-link")
	awaitPage(page, "data-page=career")
	expectShown(t, page, "#news", "Bruno Brick beat you.")
	accessible()
	expectNoErrors(t, page)
}

func TestTheCareerByPadAlone(t *testing.T) {
	t.Parallel()
	page := openReady(t, "career.html", chrome.Viewport(640, 360), chrome.ManualClock(), chrome.Script(mockPad),
		chrome.Stored(documentsKey, beforeTheCityBelt))
	pressAndLeave := func(button string) {
		page.Run("plug(true)")
		page.Advance(100, 50)
		page.Run("pad.buttons[" + button + "].pressed = true; virtualClock.advance(50, 50)")
	}
	pressAndLeave("0")
	awaitPage(page, "data-game=iron-guard")
	expectShown(t, page, "#challenge", "Camp for Bruno Brick, set 2 of 2. Beat ")
	pressAndLeave("1")
	awaitPage(page, "data-page=career")
}

func TestTitleRunResumesAtTheBoutThatWasLeft(t *testing.T) {
	t.Parallel()
	const titleRun = "games/title-run/index.html"
	page := openReady(t, titleRun, chrome.Viewport(320, 180), chrome.ManualClock(),
		chrome.Stored(documentsKey, beforeOlaf))
	expectShown(t, page, "#start", "Resume at bout 4: Olaf Anvil")
	beginFight(t, page)
	page.Advance(1500, 50)
	page.Press("KeyA")
	page.Advance(100, 50)
	page.WaitFor(`JSON.parse(localStorage["` + documentsKey + `"]).bookmarks["title-run medium"].place.pending === 0`)
	if score := page.HUD("score"); score != "5200" {
		t.Errorf("it resumed with a score of %s", score)
	}

	page.Reload()
	page.WaitState("ready")
	page.Click("[name=difficulty][value=hard] + span")
	expectShown(t, page, "#start", "Start")
	page.Click("[name=difficulty][value=medium] + span")
	page.Click("#afresh")
	runUntil(t, page, "countdown", nil)
	if score := page.HUD("score"); score != "0" {
		t.Errorf("it began afresh with a score of %s", score)
	}

	page.Go(siteURL + titleRun + "?seed=1")
	page.WaitState("ready")
	expectShown(t, page, "#start", "Start")
	page.Go(siteURL + titleRun)
	page.WaitState("ready")
	expectShown(t, page, "#start", "Resume at bout 4")
	expectNoErrors(t, page)
}
