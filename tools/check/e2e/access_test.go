package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func expectAccessible(t *testing.T, page *chrome.Page, where string) {
	t.Helper()
	for _, violation := range page.Violations() {
		t.Errorf("%s: %s", where, violation)
	}
}

// tour visits every screen of a game and every other kind of page, with
// records, captions and a notice showing.
func tour(t *testing.T, look func(page *chrome.Page, where string), options ...chrome.Option) {
	tourIn(t, "", look, options...)
}

// tourIn is tour in a language's folder.
func tourIn(t *testing.T, folder string, look func(page *chrome.Page, where string), options ...chrome.Option) {
	options = append(options, chrome.ManualClock(),
		chrome.Stored("boxingarcade:settings", `{"captions":true,"guideCues":true,"boxer":{"name":"WWWWWWWWWWWWWW"}}`),
		chrome.Stored("boxingarcade:scores", `{"version":1,"games":{"neon-boxer":{"bestScore":5400,"fastestReactionMs":240}}}`))
	page := openReady(t, folder+flagship+"?difficulty=expert&seed=1&beat=900&by=WWWWWWWWWWWWWW&assisted=x", options...)
	page.Advance(50, 50)
	look(page, "ready")
	page.Click("#start")
	look(page, "countdown")
	page.Advance(5000, 50)
	look(page, "playing")
	page.Click("[data-do=pause]")
	look(page, "paused")
	page.Click("#paused [data-do=open-settings]")
	look(page, "settings in a game")
	page.Press("Escape")
	page.Click("[data-do=resume]")
	runUntil(t, page, "countdown", nil)
	runUntil(t, page, "playing", nil)
	page.Run("document.getAnimations().forEach((animation) => animation.cancel())")
	look(page, "game over")
	page.Run(`arcade.dataset.state = "victory"; verdict.dataset.medal = "bronze"`)
	look(page, "a result in victory's colours")

	page.Go(siteURL + folder + "index.html")
	look(page, "the lobby")
	for _, path := range []string{
		"career.html", "boxer.html", "players.html", "settings.html", "sounds.html", "games/neon-boxer/sounds.html",
	} {
		page.Go(siteURL + folder + path)
		page.WaitState("ready")
		look(page, path)
	}
}

func TestAxeFindsNothingOnAnyScreen(t *testing.T) {
	t.Parallel()
	for name, screen := range map[string]chrome.Option{"desktop": chrome.Viewport(1024, 640), "phone": chrome.Phone(360, 640)} {
		t.Run(name, func(t *testing.T) {
			tour(t, func(page *chrome.Page, where string) { expectAccessible(t, page, where) }, screen)
		})
	}
}

func TestEveryScreenReflowsAt320PixelsAndWithDoubledText(t *testing.T) {
	t.Parallel()
	tour(t, func(page *chrome.Page, where string) {
		for _, size := range []string{"200%", ""} {
			page.Run(`document.documentElement.style.fontSize = "` + size + `"`)
			expectToFit(t, page, where+", text size "+size, 320)
		}
	}, chrome.Viewport(320, 568))
}

func expectToFit(t *testing.T, page *chrome.Page, where string, screen int) {
	t.Helper()
	spilt := chrome.Eval[[]string](page, `[...document.querySelectorAll("body *")]
		.filter((e) => e.checkVisibility({visibilityProperty: true}) && !e.closest(".unseen"))
		.filter((e) => e.getBoundingClientRect().right > innerWidth + 1 || e.getBoundingClientRect().left < -1)
		.map((e) => e.outerHTML.slice(0, 60))`)
	if width := chrome.Eval[int](page, "document.documentElement.scrollWidth"); len(spilt) > 0 || width > screen {
		t.Errorf("%s: %d px wide, with these off screen: %q", where, width, spilt)
	}
}

func TestDisplayPreferencesReachThePage(t *testing.T) {
	t.Parallel()
	page := openReady(t, flagship, chrome.ManualClock(), chrome.Media("prefers-reduced-motion", "reduce"))
	page.Click("#intro [data-do=open-settings]")
	expectTrue(t, page, `!document.querySelector("[name=shake]").checked && !document.querySelector("[name=flash]").checked`)
	page.Click("[name=highContrast]")
	page.Press("Escape")
	const black = `getComputedStyle(document.body).backgroundColor === "rgb(0, 0, 0)"`
	expectTrue(t, page, black)
	expectAccessible(t, page, "high contrast")
	page.Click("#start")
	expectTrue(t, page, "document.getAnimations().length === 0")

	page.Apply(chrome.Media("forced-colors", "active"))
	expectTrue(t, page, `new Set([".track", ".fill"].map((s) => getComputedStyle(document.querySelector(s)).backgroundColor)).size === 2`)
	page.Apply(chrome.Media("forced-colors", "none"))
	page.Go(siteURL + "index.html")
	expectTrue(t, page, black)
}
