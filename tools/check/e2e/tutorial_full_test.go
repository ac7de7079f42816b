//go:build full

package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/setup"
)

func TestTheTutorialWorksAsWritten(t *testing.T) {
	t.Parallel()
	repository, err := setup.Root()
	l := &learner{t: t, dir: repository, elsewhere: t.TempDir()}
	l.must(err)
	l.whileServing = func(address string) {
		page := browser.Open(t, address+comebackKid+"&inspect", chrome.Viewport(640, 360), chrome.FastClock())
		expectReloads(t, l, page)
		expectBreakpointsInBothModules(t, page)
		page.Go("about:blank")
	}
	l.follow(l.read("docs/tutorial.md"))

	host := newAppHost(t)
	root := host.upload("mine/", l.archive())
	page := browser.Open(t, root+"index.html", chrome.Viewport(640, 360), chrome.FastClock())
	waitUntilKept(page, root)
	expectTrue(t, page, `[...document.querySelectorAll(".card a[data-play]")].map((a) => a.dataset.play).join() ===
		"neon-boxer,comeback-kid"`)
	host.unplug()
	page.Go(root + comebackKid)
	expectFury(t, page)
	if name := page.HUD("opponent-name"); name != "Granny Gale" {
		t.Errorf("the opponent is %q", name)
	}

	// Here the arcade is another module's dependency, and the page is offline.
	page.Click("#inspect")
	page.WaitFor(noteRow("1 range") + `?.querySelector("a").href.startsWith(` +
		chrome.Quote(root+"src/combat/resolve.go.html#L") + `)`)
}
