// Package pseudo is a made-up language for tests. It knows only the sentences that
// "arcade translate" finds, and writes them without Latin letters, so a word shows
// if it was joined in code, went round the door, or is missing from the catalogues.
package pseudo

import (
	"cmp"
	"context"
	"regexp"
	"strings"

	"github.com/boxingarcade/boxingarcade"
	"github.com/boxingarcade/boxingarcade/games"
	"github.com/boxingarcade/boxingarcade/tools/internal/site"
)

// Catalogue has each sentence's translation.
type Catalogue map[string]string

// New returns the Catalogue of the arcade's sources.
func New(ctx context.Context) (Catalogue, error) {
	sentences, err := site.Sentences(ctx, site.Options{Sources: boxingarcade.Sources(), Games: games.All()})
	known := Catalogue{}
	for _, sentence := range sentences {
		known[sentence.English], known[sentence.Plural] = Disguise(sentence.English), Disguise(sentence.Plural)
	}
	return known, err
}

// Translate is a text.Language. It gives back a sentence that it does not know.
func (c Catalogue) Translate(sentence string, _ int) string { return cmp.Or(c[sentence], sentence) }

var (
	slotsAndWords = regexp.MustCompile(`\{[^{}]*\}|[A-Za-z]+`)
	latin         = regexp.MustCompile(`[A-Za-z]`)
)

// Disguise writes the letters outside braces in their full-width forms.
func Disguise(words string) string {
	return slotsAndWords.ReplaceAllStringFunc(words, func(part string) string {
		if part[0] == '{' {
			return part
		}
		return strings.Map(func(letter rune) rune { return letter - 'A' + 'Ａ' }, part)
	})
}

// Escaped reports whether some words that reached the player were not translated.
func Escaped(words string) bool { return latin.MatchString(words) }
