//go:build full

package e2e

import (
	"testing"

	"github.com/boxingarcade/boxingarcade/tools/check/internal/chrome"
)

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
