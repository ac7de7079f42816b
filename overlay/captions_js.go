package overlay

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
)

// captions is the page's fixed set of caption lines.
type captions [engine.CaptionLines]struct {
	box  element
	text liveText
}

func newCaptions() *captions {
	c := &captions{}
	for i := range c {
		c[i].box = find(`#captions [data-line="` + strconv.Itoa(i) + `"]`)
		c[i].text = newLiveText(c[i].box)
	}
	return c
}

func (c *captions) write(line int, shown engine.Caption) {
	c[line].text.set(shown.String())
	c[line].box.show(shown.Text != "")
}
