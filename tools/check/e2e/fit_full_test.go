//go:build full

package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

// cramped finds text that runs out of its box, and words that are broken to fit one.
const cramped = `(() => {
	const found = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), range = new Range();
	while (texts.nextNode()) {
		const text = texts.currentNode, box = text.parentElement;
		if (!box.checkVisibility({visibilityProperty: true}) || box.closest(".unseen, option") || box.offsetWidth <= 1) continue;
		if (box.clientWidth > 1 && box.scrollWidth > box.clientWidth + 2 && !box.matches(".poster")) found.push(text.data);
		for (const word of text.data.matchAll(/\p{L}{2,}/gu)) {
			range.setStart(text, word.index);
			range.setEnd(text, word.index + word[0].length);
			if (range.getClientRects().length > 1 && !word[0].startsWith("WWW")) found.push(word[0]);
		}
	}
	return found;
})()`

func TestNothingOverflowsAt360PixelsInAnyLanguage(t *testing.T) {
	for _, folder := range []string{"es/", "pt-br/"} {
		look := func(t *testing.T, page *chrome.Page, where string) {
			expectToFit(t, page, where, 360)
			if words := chrome.Eval[[]string](page, cramped); len(words) > 0 {
				t.Errorf("%s: these are cut or broken: %q", where, words)
			}
		}
		t.Run(folder+"pages", func(t *testing.T) {
			t.Parallel()
			tourIn(t, folder, func(page *chrome.Page, where string) { look(t, page, where) }, chrome.Phone(360, 640))
		})
		for _, def := range games.All() {
			t.Run(folder+def.Name, func(t *testing.T) {
				t.Parallel()
				page := openReady(t, folder+"games/"+def.Name+"/index.html?seed=1&difficulty=expert",
					chrome.Phone(360, 640), chrome.ManualClock(),
					chrome.Stored(settingsKey, `{"version":1,"captions":true,"touchControls":"on"}`))
				look(t, page, "ready")
				beginFight(t, page)
				for i := 0; i < 8 && page.State() == "playing"; i++ {
					page.Press("KeyJ", "KeyW")
					page.Advance(1500, 50)
					look(t, page, page.State())
				}
			})
		}
	}
}
