//go:build full

package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// cramped lists the texts that run out of a box or are cut off by one, and the words that are broken to fit.
// The tour's name of Ws is meant to be broken.
const cramped = `(() => {
	const slack = 3, found = [], range = new Range();
	const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
	const isForTheEye = (e) => !e || (e.offsetWidth !== 1 && isForTheEye(e.parentElement));
	const spills = (line, e) => {
		if (!e) return false;
		const style = getComputedStyle(e), box = e.getBoundingClientRect();
		if (style.overflowX === "auto") return false;
		if (style.display === "inline" || style.display === "contents") return spills(line, e.parentElement);
		if (line.left < box.left - slack || line.right > box.right + slack) return true;
		if (style.overflowY === "hidden" && line.bottom > box.bottom + slack) return true;
		return style.position !== "absolute" && style.position !== "fixed" && spills(line, e.parentElement);
	};
	while (texts.nextNode()) {
		const text = texts.currentNode, parent = text.parentElement;
		if (!text.data.trim() || !parent.checkVisibility({visibilityProperty: true})) continue;
		if (!isForTheEye(parent) || parent.closest("kbd[data-sign]")) continue;
		range.selectNode(text);
		if (spills(range.getBoundingClientRect(), parent)) found.push(text.data);
		for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			const parts = [...range.getClientRects()];
			if (parts.some((part) => part.top > parts[0].top + slack) && !word[0].startsWith("WWW")) found.push(word[0]);
		}
	}
	return found;
})()`

func TestNothingOverflowsAt360PixelsInATranslation(t *testing.T) {
	phone := chrome.Phone(360, 640)
	plays := []string{"neon-boxer/sparring.html", "neon-boxer/versus.html"}
	for _, def := range games.All() {
		plays = append(plays, def.Name+"/index.html")
	}
	for _, folder := range []string{"es/", "pt-br/"} {
		t.Run(folder+"pages", func(t *testing.T) {
			t.Parallel()
			tourIn(t, folder, func(page *chrome.Page, where string) { expectRoomForWords(t, page, where) }, phone)
			records := openReady(t, folder+"records.html", phone, chrome.Stored(scoresKey, someRecords))
			expectRoomForWords(t, records, "the records")
		})
		for _, path := range plays {
			t.Run(folder+path, func(t *testing.T) {
				t.Parallel()
				page := openReady(t, folder+"games/"+path+"?seed=1&difficulty=expert", phone, chrome.ManualClock(),
					chrome.Stored(settingsKey, `{"version":1,"captions":true,"touch":"on"}`))
				expectRoomForWords(t, page, "ready")
				beginFight(t, page)
				expectTrue(t, page, `[...document.querySelectorAll(".thumb button")].some((b) => b.checkVisibility())`)
				for i := 0; i < 8 && page.State() == "playing"; i++ {
					page.Press("KeyJ", "KeyW")
					page.Advance(1500, 50)
					expectRoomForWords(t, page, page.State())
				}
			})
		}
	}
}

func expectRoomForWords(t *testing.T, page *chrome.Page, where string) {
	t.Helper()
	page.Run("document.getAnimations().forEach((animation) => animation.cancel())")
	expectToFit(t, page, where, 360)
	if words := chrome.Eval[[]string](page, cramped); len(words) > 0 {
		t.Errorf("%s: these spill, or are cut or broken: %q", where, words)
	}
}
