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
