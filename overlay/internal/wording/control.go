package wording

import (
	"cmp"
	"strings"
)

// Control is something with focus, as self-voicing sees it.
type Control struct {
	Kind    string // its type attribute, or else its tag
	Name    string
	Checked bool
	Value   string // a slider's reading, or what is in a text box
	About   string // may have several lines
}

// Spoken says what the control is, how it stands and what it is for.
func (c Control) Spoken() string {
	name := strings.Join(strings.Fields(c.Name), " ")
	switch c.Kind {
	case "a":
		name += ", link"
	case "button", "summary":
		name += ", button"
	case "radio":
		name += ", left and right to change"
	case "range":
		name += ", slider, " + c.Value
	case "text":
		name += ", text box, " + cmp.Or(c.Value, "empty")
	case "checkbox":
		if c.Checked {
			name += ", on"
		} else {
			name += ", off"
		}
	}
	return Sentences(name + "\n" + c.About)
}

// Sentences joins lines so that a voice pauses after each.
func Sentences(lines string) string {
	var sentences []string
	for line := range strings.Lines(lines) {
		if line = strings.TrimSpace(line); line == "" {
			continue
		}
		if !strings.ContainsAny(line[len(line)-1:], ".!?") {
			line += "."
		}
		sentences = append(sentences, line)
	}
	return strings.Join(sentences, " ")
}
