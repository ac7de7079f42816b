// Package pseudo is a made-up language for tests. It knows only sentences that
// stand whole in the source, and writes them without Latin letters, so a word
// that was joined in code, or that went round the door, shows.
package pseudo

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"regexp"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade"
)

// Catalogue is the sentences that the language knows.
type Catalogue map[string]bool

// FromSource returns a Catalogue of every string literal in the program's Go.
func FromSource() (Catalogue, error) {
	known, sources := Catalogue{}, boxingarcade.Sources()
	return known, fs.WalkDir(sources, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(sources, path)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, source, 0)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, is := constant(node); is {
				known.add(literal)
			}
		}
		return nil
	})
}

// add also takes the sentences that a review makes of a fault's name and tip.
func (c Catalogue) add(literal string) {
	c[literal] = true
	c[strings.Replace(literal, "#", "{$times}", 1)] = true
	for _, ending := range []string{"", "s", "es"} {
		c["{$count} "+literal+ending] = true
	}
}

// constant returns the value of a string literal, or of several that are added.
func constant(node ast.Node) (string, bool) {
	switch node := node.(type) {
	case *ast.BasicLit:
		value, err := strconv.Unquote(node.Value)
		return value, err == nil && node.Kind == token.STRING
	case *ast.BinaryExpr:
		left, isLeft := constant(node.X)
		right, isRight := constant(node.Y)
		return left + right, isLeft && isRight
	default:
		return "", false
	}
}

// Translate is a text.Language. It gives back a sentence that it does not know.
func (c Catalogue) Translate(sentence string, _ int) string {
	if !c[sentence] {
		return sentence
	}
	return Disguise(sentence)
}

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
