package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// hasShare reports whether the page offers links. One for two players does
// not, nor one built for a platform.
func hasShare() bool { return len(findAll("#share")) > 0 }

// startSharing wires the buttons that pass a result's link on.
func (g *gamePage) startSharing() {
	if !hasShare() {
		return
	}
	link, send := find("#link"), find("#send-link")
	copyLink := func() { g.page.Copy(link.Value, g.showCopied) }
	g.on(link, "focus", func(js.Value) { link.Call("select") })
	g.onClick("#copy-link", func() {
		if !g.resultLocked() {
			copyLink()
		}
	})
	send.show(g.page.CanShare())
	g.onClick("#send-link", func() {
		if !g.resultLocked() {
			g.page.Share(send.GetAttribute("data-boast"), link.value(), copyLink)
		}
	})
}

func (g *gamePage) offerLink(result engine.Result) {
	if !hasShare() {
		return
	}
	c, fair := challenge.From(result, g.page.Settings().Avatar.Name)
	find("#share").show(fair)
	find("#link").Set("value", g.page.Link(c))
	find("#send-link").SetAttribute("data-boast", challenge.Boast(c, g.def.Title))

	hint := "The same run, with your score to beat."
	if aids := wording.Aids(c.Aids); aids != "" {
		hint += " It says that you played with " + aids + "."
	}
	find("#share-hint").SetTextContent(hint)
}

func (g *gamePage) showCopied(copied bool) {
	news := "Link copied. Paste it to a friend."
	if !copied {
		news = "The browser refused to copy the link. It is selected, for you to copy."
	}
	find("#share-hint").SetTextContent(news)
	g.announcer.say(news)
}
