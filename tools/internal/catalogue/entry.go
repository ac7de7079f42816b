package catalogue

import (
	"regexp"
	"slices"
	"strings"
)

// key returns an entry's sentence as the door has it, with its sense in front.
func (e entry) key() string { return withSense(e.Context, e.ID) }

func withSense(sense, sentence string) string {
	if sense == "" {
		return sentence
	}
	return "{@" + sense + "}" + sentence
}

var sensed = regexp.MustCompile(`^\{@([^{}]*)\}`)

// splitSense is the reverse of withSense.
func splitSense(key string) (sense, sentence string) {
	if match := sensed.FindStringSubmatch(key); match != nil {
		return match[1], key[len(match[0]):]
	}
	return "", key
}

// forms returns an entry's translation, or its plural forms. It is nil if one is
// missing, or if the entry is marked as needing work.
func (f *File) forms(e entry) []string {
	forms := make([]string, 1)
	if e.IDPlural != "" {
		forms = make([]string, len(f.plurals.examples))
	}
	for i := range forms {
		forms[i] = e.Str[i]
	}
	if slices.Contains(forms, "") || e.Comment.HasFlag("fuzzy") {
		return nil
	}
	return forms
}

var slot = regexp.MustCompile(`\{[^{}]*\}`)

// checkEntry finds a translation that would lose a value, or show a brace.
func (f *File) checkEntry(e entry) error {
	const count = "{$count}"
	wanted := slot.FindAllString(e.ID+e.IDPlural, -1)
	for _, form := range f.forms(e) {
		found := slot.FindAllString(form, -1)
		if e.IDPlural != "" { // of which any form may show the count, or not
			wanted, found = append(wanted, count), append(found, count)
		}
		for _, name := range wanted {
			if !slices.Contains(found, name) {
				return f.faultAt(e.line, "the translation of %q lacks the slot %s", e.ID, name)
			}
		}
		for _, name := range found {
			if !slices.Contains(wanted, name) {
				return f.faultAt(e.line, "the translation of %q has the slot %s, which the English has not", e.ID, name)
			}
		}
		if hasLoneBrace(form) && !hasLoneBrace(e.ID) {
			return f.faultAt(e.line, "the translation of %q has a brace without its partner", e.ID)
		}
	}
	return nil
}

func hasLoneBrace(sentence string) bool {
	return strings.ContainsAny(slot.ReplaceAllString(sentence, ""), "{}")
}
