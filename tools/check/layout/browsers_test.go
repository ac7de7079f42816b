package layout

import (
	"io/fs"
	"os"
	"regexp"
	"testing"
)

// Each of these came to Safari after 15.5, and breaks a page that uses it there.
func TestThePagesKeepToWhatTheOldestBrowsersKnow(t *testing.T) {
	checkout := os.DirFS(root(t))
	for pattern, tooNew := range map[string]*regexp.Regexp{
		"static/assets/*.css": regexp.MustCompile(`&|color-mix\(|@container|subgrid|\((width|height) *[<>]`),
		"static/assets/*.js":  regexp.MustCompile(`\(\?<[=!]|checkVisibility|toSorted|groupBy|fromAsync|withResolvers`),
	} {
		names, _ := fs.Glob(checkout, pattern)
		if len(names) == 0 {
			t.Errorf("there is no %s", pattern)
		}
		for _, name := range names {
			if found := tooNew.FindString(read(t, checkout, name)); found != "" {
				t.Errorf("%s has %q", name, found)
			}
		}
	}
}
