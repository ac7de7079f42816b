package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
)

// captions writes cues on a fixed set of lines.
type captions struct {
	page   *browser.Page
	placer feed.Captions
	lines  [feed.CaptionLines]captionLine
}

type captionLine struct {
	box    element
	text   liveText
	expire js.Func
	timer  js.Value
}

func newCaptions(page *browser.Page) *captions {
	c := &captions{page: page}
	for i := range c.lines {
		box := find(`#captions [data-line="` + strconv.Itoa(i) + `"]`)
		c.lines[i] = captionLine{
			box:    box,
			text:   newLiveText(box),
			expire: callback(page, func() { box.show(false) }),
		}
	}
	return c
}

func (c *captions) show(spec *engine.CueSpec, text string) {
	index, stay := c.placer.Place(spec.Role, text)
	line := &c.lines[index]
	line.text.set(text)
	line.box.show(true)
	js.Global().Call("clearTimeout", line.timer)
	line.timer = js.Global().Call("setTimeout", line.expire, int(engine.Divide(stay, c.page.Settings().Speed)))
}

func (c *captions) clear() {
	for _, line := range c.lines {
		line.box.show(false)
	}
}
