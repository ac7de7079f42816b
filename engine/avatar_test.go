package engine

import "testing"

func TestTidyName(t *testing.T) {
	for typed, want := range map[string]struct {
		name string
		fits bool
	}{
		"":                    {"", true},
		"  Kid \t\n Thunder ": {"Kid Thunder", true},
		"<img onerror>":       {"<img onerror>", true},
		"{jab}":               {"{jab}", true},
		"🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊": {"🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊🥊", true},
		"👩\u200d🚀":            {"👩\u200d🚀", true},
		"محمد علي":            {"محمد علي", true},
		"\u202eAl\x00i\u2067": {"Ali", true},
		"Fifteen letters":     {"Fifteen letters", false},
	} {
		if name, fits := TidyName(typed); name != want.name || fits != want.fits {
			t.Errorf("%q gave %q, %v; want %v", typed, name, fits, want)
		}
	}
}
