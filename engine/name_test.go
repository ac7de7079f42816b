package engine

import (
	"strings"
	"testing"
)

func TestTidyName(t *testing.T) {
	for typed, want := range map[string]string{
		"":                    "",
		"  Kid \t\n Thunder ": "Kid Thunder",
		"<img onerror>":       "<img onerror>",
		"{jab}":               "{jab}",
		"👩\u200d🚀":            "👩\u200d🚀",
		"محمد علي":            "محمد علي",
		"\u202eAl\x00i\u2067": "Ali",
	} {
		if name := TidyName(typed); name != want {
			t.Errorf("%q gave %q, want %q", typed, name, want)
		}
	}
}

func TestANameIsJudgedByWhatAReaderSees(t *testing.T) {
	const accent = "\u0301"
	// Each name is written with a bar after every character.
	for barred, want := range map[string]NameFault{
		"":                                    NameFits,
		strings.Repeat("कृ|", 14):             NameFits,
		strings.Repeat("น้ำ|\u200b|", 14):     NameFits,
		strings.Repeat("👩\u200d🚀|", 14):       NameFits,
		"e" + strings.Repeat(accent, 13):      NameFits,
		strings.Repeat("कृ|", 15):             NameTooLong,
		strings.Repeat("a|", 100_000):         NameTooLong,
		"a|" + strings.Repeat("\u3164|", 14):  NameTooLong,
		"e" + strings.Repeat(accent, 14):      NameOverloaded,
		"a|" + strings.Repeat("\u200b|", 999): NameOverloaded,
		"\u200b| |\u2060|\u00ad":              NameInvisible,
		"\u3164|\uffa0|\u2800":                NameInvisible,
		"\ufe0f\u034f\u200d\U000e0041":        NameInvisible,
	} {
		split := func(text string) (characters []string) {
			for character := range strings.SplitSeq(barred, "|") {
				n := min(len(character), len(text))
				characters, text = append(characters, text[:n]), text[n:]
			}
			return characters
		}
		if got := CheckName(strings.ReplaceAll(barred, "|", ""), split); got != want {
			t.Errorf("%.40q has the fault %d, want %d", barred, got, want)
		}
	}
}
