package config

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// The most characters that the pages have room for.
const (
	longestTitle    = 60
	longestSentence = 200
)

// Words are the owner's own, by the codes of their languages. Under "" are those
// for any other language: the only ones given, or else the first.
type Words map[string]string

// In returns the words for a language, which are empty if none were given.
func (w Words) In(code string) string {
	if words, given := w[strings.ToLower(code)]; given {
		return words
	}
	return w[""]
}

// words reads one text, or a table with one for each of some languages.
func (v value) words(longest int, languages []string) Words {
	if !v.given() {
		return nil
	}
	if table, _ := v.data.(map[string]any); len(table) == 0 {
		return Words{"": v.phrase(v.key, longest)}
	}
	words := Words{}
	for i, name := range v.keys() {
		if home := homeOf(name); home != "" {
			v.at(name).refuse("%s belongs %s", name, home)
		}
		code := v.at(name).language(name, languages)
		if words[code] = v.at(name).phrase(v.key, longest); i == 0 {
			words[""] = words[code]
		}
	}
	return words
}

// phrase reads text for one line of a page.
func (v value) phrase(key string, longest int) string {
	phrase := strings.Join(strings.Fields(v.text()), " ")
	switch length := utf8.RuneCountInString(phrase); {
	case length == 0:
		v.refuse("%s is empty. Write something, or leave the line out", key)
	case length > longest:
		v.refuse("%s has %d characters, and there is room for %d", key, length, longest)
	case strings.ContainsFunc(phrase, unicode.IsControl):
		v.refuse(`%s has a character that cannot be shown: %q. Write \\ for a backslash`, key, phrase)
	}
	return phrase
}
