package feed

import "github.com/boxingarcade/boxingarcade/engine"

// The caption lines, in the page's order. Threats and guides each keep a line
// of their own, so that neither is pushed out, nor pushes anything out.
const (
	threatLine = iota
	firstLine
	secondLine
	guideLine
	// CaptionLines is how many lines there are.
	CaptionLines
)

const (
	// A threat goes soon, so that the next one is seen to arrive.
	threatStay engine.Millis = 900
	usualStay  engine.Millis = 1800
)

// Captions chooses the line for each caption.
type Captions struct {
	texts  [CaptionLines]string
	newest int
}

// Place returns a caption's line, and how long it stays at full speed.
func (c *Captions) Place(role engine.Role, text string) (line int, stay engine.Millis) {
	switch {
	case role == engine.Threat:
		return threatLine, threatStay
	case role == engine.Guide:
		return guideLine, usualStay
	case text == c.texts[firstLine]:
		line = firstLine
	case text == c.texts[secondLine] || c.newest == firstLine:
		line = secondLine
	default:
		line = firstLine
	}
	c.texts[line], c.newest = text, line
	return line, usualStay
}
