package pseudo

import (
	"html"
	"io/fs"
	"regexp"
	"strings"
)

var (
	// filledSlot is {$name=...} with an action, some markup or plain words for its value.
	filledSlot = regexp.MustCompile(`\{(\$\w*)=(\{\{.*?\}\}|<.*?>|[^{}]*)\}`)
	quoted     = regexp.MustCompile(`"[^"<>]*"`)
	action     = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	tag        = regexp.MustCompile(`<[^>]*>`)
)

// AddTemplates adds the sentences that stand whole in some page templates. An
// action ends a sentence, unless it fills a slot.
func (c Catalogue) AddTemplates(templates fs.FS) error {
	names, err := fs.Glob(templates, "*.html")
	if err != nil {
		return err
	}
	for _, name := range names {
		source, err := fs.ReadFile(templates, name)
		if err != nil {
			return err
		}
		c.addMarkup(string(source))
	}
	return nil
}

func (c Catalogue) addMarkup(source string) {
	source = filledSlot.ReplaceAllStringFunc(source, func(slot string) string {
		parts := filledSlot.FindStringSubmatch(slot)
		c.addMarkup(parts[2])
		return "{" + parts[1] + "}"
	})
	for _, inAction := range action.FindAllString(source, -1) {
		c.addQuoted(inAction)
	}
	source = action.ReplaceAllString(source, "\x00")
	c.addQuoted(source)
	c.addPieces(tag.ReplaceAllString(source, "\x00"))
}

func (c Catalogue) addQuoted(source string) {
	for _, value := range quoted.FindAllString(source, -1) {
		c.addPieces(strings.Trim(value, `"`))
	}
}

func (c Catalogue) addPieces(separatedByNUL string) {
	for piece := range strings.SplitSeq(separatedByNUL, "\x00") {
		c[html.UnescapeString(strings.TrimSpace(piece))] = true
	}
}
