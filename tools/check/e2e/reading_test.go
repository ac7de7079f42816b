package e2e

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

func TestAReaderFollowsNamesFromAGameIntoItsKitAndTheEngine(t *testing.T) {
	t.Parallel()
	address := serve(t, http.StripPrefix("/a/b", staticHost()))
	page := browser.Open(t, address+"a/b/"+flagship)
	page.WaitState("ready")
	page.Click(`a[href="source.html"]`)
	page.WaitFor(`document.readyState === "complete" && location.pathname.endsWith("/source.html")`)

	for _, hop := range []struct{ name, folder, declaration string }{
		{"Define", "/a/b/src/kits/duel/", "func Define("},
		{"Definition", "/a/b/src/engine/", "type Definition struct"},
	} {
		page.Run(`[...document.querySelectorAll(".listing a")].find((a) => a.text === ` + chrome.Quote(hop.name) + `).click()`)
		page.WaitFor(`document.readyState === "complete" && location.pathname.startsWith(` + chrome.Quote(hop.folder) + `)`)
		page.WaitFor(`document.querySelector(":target")?.getBoundingClientRect().bottom < innerHeight`)
		if line := page.Text(":target"); !strings.HasPrefix(line, hop.declaration) {
			t.Errorf("%s leads to %q", hop.name, line)
		}
		if !chrome.Eval[bool](page, `getComputedStyle(document.querySelector(":target")).outlineStyle === "solid"`) {
			t.Errorf("the line of %s is not marked", hop.name)
		}
	}
	expectNoErrors(t, page)
}

func TestTheFrameGuideLinksEachStepToItsLine(t *testing.T) {
	t.Parallel()
	page := open(t, "guides/frame.html")
	links := chrome.Eval[[]string](page, `[...document.querySelectorAll(".steps figcaption a")].map((a) => a.href)`)
	if len(links) != 13 {
		t.Fatalf("the steps link to %q", links)
	}
	for i, link := range links {
		want := "// " + strconv.Itoa(i+1)
		if i+1 == 6 { // it shares a comment with step 5
			want = "s.checkEnd()"
		}
		file, anchor, _ := strings.Cut(link, "#")
		page.Go(file)
		if line := page.Text("#" + anchor); !strings.HasPrefix(line, want) {
			t.Errorf("step %d links to %q", i+1, line)
		}
	}
}

func TestReadersPagesAreAccessibleAtAnyWidth(t *testing.T) {
	t.Parallel()
	for _, path := range []string{
		"guides/frame.html", "guides/punches.html", tourPage, "src/index.html",
		"games/neon-boxer/source.html", "src/engine/clock.go.html#L12",
	} {
		page := open(t, path)
		for _, width := range []int{1280, 320} {
			page.Apply(chrome.Viewport(width, 720))
			for _, violation := range page.Violations() {
				t.Errorf("%s at %d px: %s", path, width, violation)
			}
			if got := chrome.Eval[int](page, `document.documentElement.scrollWidth`); got > width {
				t.Errorf("%s is %d px wide in a window of %d", path, got, width)
			}
		}
		expectNoErrors(t, page)
	}
}

func TestReadersPagesFollowHighContrast(t *testing.T) {
	t.Parallel()
	const onBlack = `[document.body, document.querySelector(".listing")]
		.every((part) => getComputedStyle(part).backgroundColor === "rgb(0, 0, 0)")`
	page := open(t, "src/engine/clock.go.html")
	expectTrue(t, page, "!"+onBlack)
	page.Apply(chrome.Media("prefers-contrast", "more"))
	page.Reload()
	expectTrue(t, page, onBlack)

	page = open(t, "guides/punches.html", chrome.Stored(settingsKey, `{"version":1,"highContrast":true}`))
	expectTrue(t, page, onBlack)
	expectAccessible(t, page, "a guide")
}
