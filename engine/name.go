package engine

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// LongestName is how many characters, as a reader sees them, an Avatar's name
// may have.
const LongestName = 14

// longestCharacter is the most code points in one character. The longest emoji
// has ten, and marks can be piled on a letter without end.
const longestCharacter = 14

// Segmenter splits text into the characters that a reader sees: Unicode's
// grapheme clusters.
type Segmenter func(text string) []string

// NameFault is why a text cannot be a name.
type NameFault int

// The faults.
const (
	NameFits       NameFault = iota
	NameInvisible            // it is not empty, but looks it
	NameTooLong              // it has more than LongestName characters
	NameOverloaded           // it is piled with marks or hidden characters
)

// TidyName makes typed text one line with single spaces, and drops the
// invisible marks that would reorder the words round it.
func TidyName(typed string) string {
	name := strings.Map(func(r rune) rune {
		reorders := r >= '\u202a' && r <= '\u202e' || r >= '\u2066' && r <= '\u2069'
		if reorders || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, typed)
	return strings.Join(strings.Fields(name), " ")
}

// CheckName judges a tidied name. The empty one, which is no name, fits.
func CheckName(name string, split Segmenter) NameFault {
	const mostCodePoints = LongestName * longestCharacter
	if name == "" {
		return NameFits
	}
	if !strings.ContainsFunc(name, leavesInk) {
		return NameInvisible
	}
	// The start of an enormous text is enough to refuse it.
	points := []rune(name)
	length, longest := measureName(string(points[:min(len(points), mostCodePoints)]), split)
	switch {
	case length > LongestName:
		return NameTooLong
	case longest > longestCharacter || len(points) > mostCodePoints:
		return NameOverloaded
	}
	return NameFits
}

// NameLength returns how many characters of a name take up room.
func NameLength(name string, split Segmenter) int {
	length, _ := measureName(name, split)
	return length
}

func measureName(name string, split Segmenter) (length, longest int) {
	for _, character := range split(name) {
		if strings.ContainsFunc(character, takesRoom) {
			length++
		}
		longest = max(longest, utf8.RuneCountInString(character))
	}
	return length, longest
}

// takesRoom is false for the likes of a zero-width space, which Thai has
// between its words.
func takesRoom(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.Variation_Selector) }

func leavesInk(r rune) bool {
	const blankBraille = '\u2800'
	return takesRoom(r) && !unicode.IsSpace(r) && r != blankBraille &&
		!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
}
