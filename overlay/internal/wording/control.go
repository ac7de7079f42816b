package wording

import (
	"strings"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Control is something with focus, as self-voicing sees it. Its words are
// read from the page, so they have been through the door.
type Control struct {
	Kind    string // its type attribute, or else its tag
	Name    string
	Group   string // the name of the choices that it is one of
	Checked bool
	Value   string // a slider's reading, a list's choice, or what is in a text box
	About   string // may have several lines
	Terse   bool   // leave out what kind of control it is
}

// Spoken says what the control is, how it stands and what it is for, in
// finished words.
func (c Control) Spoken(words *text.Door) string {
	name := text.Verbatim(strings.Join(strings.Fields(c.Name), " "))
	if c.Group != "" {
		name = text.Fill("{$group}: {$choice}", text.Verbatim(c.Group), name)
	}
	return Sentences(words.Say(c.state(name)) + "\n" + c.About)
}

func (c Control) state(name string) string {
	switch {
	case c.Terse && c.Value != "":
		return text.Fill("{$name}, {$value}", name, text.Verbatim(c.Value))
	case c.Terse && c.Kind != "checkbox":
		return name
	case c.Kind == "select":
		return text.Fill("{$name}, list, {$value}", name, text.Verbatim(c.Value))
	case c.Kind == "a":
		return text.Fill("{$name}, link", name)
	case c.Kind == "button" || c.Kind == "summary":
		return text.Fill("{$name}, button", name)
	case c.Kind == "radio":
		return text.Fill("{$name}, left and right to change", name)
	case c.Kind == "range":
		return text.Fill("{$name}, slider, {$value}", name, text.Verbatim(c.Value))
	case c.Kind == "text" && c.Value == "":
		return text.Fill("{$name}, text box, empty", name)
	case c.Kind == "text":
		return text.Fill("{$name}, text box, {$value}", name, text.Verbatim(c.Value))
	case c.Kind == "checkbox" && c.Checked:
		return text.Fill("{$name}, on", name)
	case c.Kind == "checkbox":
		return text.Fill("{$name}, off", name)
	}
	return name
}

// Sentences joins lines of finished words so that a voice pauses after each.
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
