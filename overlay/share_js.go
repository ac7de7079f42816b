package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
	"github.com/boxingarcade/boxingarcade/overlay/internal/share"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// sharing is the buttons that pass a result's link on.
type sharing struct{ *overlay }

func newSharing(o *overlay, locked func() bool) *sharing {
	s := &sharing{o}
	link, send := find("#link"), find("#send-link")
	copyLink := func() { share.Copy(o.page.Events, link.Value, s.showCopied) }
	s.on(link, "focus", func(js.Value) { link.Call("select") })
	s.onClick("#copy-link", func() {
		if !locked() {
			copyLink()
		}
	})
	send.show(share.CanSend())
	s.onClick("#send-link", func() {
		if !locked() {
			share.Send(o.page.Events, send.GetAttribute("data-boast"), link.value(), copyLink)
		}
	})
	return s
}

func (s *sharing) offer(def engine.Definition, result engine.Result) {
	c, fair := challenge.From(result, s.page.Settings().Avatar.Name)
	find("#share").show(fair)
	find("#link").Set("value", c.Link())
	s.writeAttribute(find("#send-link"), "data-boast", challenge.Boast(c, def.Title))

	hint := "The same run, with your score to beat."
	if aids := wording.Aids(c.Aids); aids != "" {
		hint = text.Join(hint, text.Fill("It says that you played with {$aids}.", aids))
	}
	s.write(find("#share-hint"), hint)
}

func (s *sharing) showCopied(copied bool) {
	news := "Link copied. Paste it to a friend."
	if !copied {
		news = "The browser refused to copy the link. It is selected, for you to copy."
	}
	s.write(find("#share-hint"), news)
	s.announcer.say(news)
}
