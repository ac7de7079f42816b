package site

import (
	"maps"
	"path"
	"regexp"
	"strings"
)

// ArchiveLimit is the number of files at which itch.io, and the upload form of
// Cloudflare Pages, may refuse an archive.
const ArchiveLimit = 1000

// CountWithTwins is how many files the site will have after [Files.AddTwins].
func (f Files) CountWithTwins() int {
	count := len(f)
	for name := range f {
		if deservesTwins(name) {
			count += 2
		}
	}
	return count
}

var plainTextLink = regexp.MustCompile(`\s*<a [^>]* type="text/plain">[^<]*</a>`)

// WithoutPlainSources returns the site without the .go files under src/, or the
// links to them. Their text is still in their pages, and in the source map.
func (f Files) WithoutPlainSources() Files {
	fewer := maps.Clone(f)
	for name := range f {
		if strings.HasPrefix(name, sourceFolder) && path.Ext(name) == ".go" {
			delete(fewer, name)
			fewer[name+".html"] = plainTextLink.ReplaceAll(f[name+".html"], nil)
		}
	}
	return fewer
}
