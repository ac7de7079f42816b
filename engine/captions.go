package engine

import "strconv"

// The caption lines, in the page's order. Each kind of cue keeps to its own, so
// that the sound of a blow never pushes out a warning.
const (
	threatLine = iota
	firstSignalLine
	secondSignalLine
	effectLine
	guideLine

	// CaptionLines is how many lines there are.
	CaptionLines
)

// In seconds, at full speed. A threat goes soon, so that the next is seen to arrive.
const threatStay, usualStay, readingTime = 0.9, 1.8, 0.4

// captions is the words at the foot of the stage.
type captions struct {
	lines   [CaptionLines]captionLine
	prompt  string
	written [CaptionLines]Caption
}

// Caption is what one line shows. The zero value is nothing.
type Caption struct {
	Text    string
	Repeats int // since it appeared
}

// String returns the text, with a count if it has been repeated.
func (c Caption) String() string {
	if c.Repeats == 0 {
		return c.Text
	}
	return c.Text + " ×" + strconv.Itoa(c.Repeats+1)
}

type captionLine struct {
	Caption
	left     float64 // seconds
	replaced string
}

// Prompt keeps words on the captions' threat line, in place of any threat's
// own. It is for what is due, where several things can be at once. Report it in
// every frame that it holds. An action's name in braces stands for its key.
func (h *HUD) Prompt(message string) { h.prompt = message }

func (c *captions) add(role Role, caption string) {
	line, stay := &c.lines[c.lineFor(role, caption)], usualStay
	if role == Threat {
		stay = threatStay
	}
	// A guide never stops, but any other repeat is news, and has to show.
	if line.Text == caption && role != Guide {
		line.Repeats, line.left = line.Repeats+1, stay
		return
	}
	if role == Guide && caption == line.replaced && stay-line.left < readingTime {
		return // a pulse that never stops must let other guides be read
	}
	if line.Text != caption {
		*line = captionLine{Caption: Caption{Text: caption}, replaced: line.Text}
	}
	line.left = stay
}

// remind puts a warning back, without counting it as another.
func (c *captions) remind(caption string) {
	if c.lines[threatLine].Text != caption {
		c.add(Threat, caption)
	}
}

func (c *captions) lineFor(role Role, caption string) int {
	first, second := &c.lines[firstSignalLine], &c.lines[secondSignalLine]
	switch {
	case role == Threat:
		return threatLine
	case role == Guide:
		return guideLine
	case role == Effect:
		return effectLine
	case caption == first.Text:
		return firstSignalLine
	case caption == second.Text || second.left < first.left:
		return secondSignalLine
	default:
		return firstSignalLine
	}
}

func (c *captions) advance(seconds float64) {
	for i := range c.lines {
		if c.lines[i].left -= seconds; c.lines[i].left <= 0 {
			c.lines[i] = captionLine{}
		}
	}
}

// setPrompt also drops the threat that the prompt stands for, which would
// otherwise show once it has been answered.
func (c *captions) setPrompt(text string) {
	if c.prompt = text; text != "" {
		c.lines[threatLine] = captionLine{}
	}
}

// flush writes the lines that have changed.
func (c *captions) flush(write func(line int, shown Caption)) {
	for i := range c.lines {
		shown := c.lines[i].Caption
		if i == threatLine && c.prompt != "" {
			shown = Caption{Text: c.prompt}
		}
		if shown != c.written[i] {
			c.written[i] = shown
			write(i, shown)
		}
	}
}
