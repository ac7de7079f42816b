package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// careerPage shows the coming bout's poster, its camp, and the ranking.
type careerPage struct {
	*overlay
	poster campaign.Poster
	onEasy bool
}

func startCareer(o *overlay) {
	c := &careerPage{overlay: o}
	for place, card := range findAll("[data-card]") {
		o.on(card.find("[data-wear]"), "click", func(js.Value) { c.wear(c.poster.Cards[place]) })
	}
	o.on(document(), "keydown", c.goOnAtStart)
	c.show()
	o.page.OnChange(c.show)
	o.page.Exhibit(campaign.Still(c.poster.Stage, func(canvas *engine.Canvas) { c.poster.Draw(canvas) }),
		find("#bill").Value)
}

// goOnAtStart gives the start key to the next step, unless a control has the focus.
func (c *careerPage) goOnAtStart(event js.Value) {
	for _, flag := range []string{"repeat", "ctrlKey", "altKey", "metaKey"} {
		if event.Get(flag).Truthy() {
			return
		}
	}
	pressed := c.page.Settings().Keys.Action(keymap.Input(event.Get("code").String()))
	if pressed == engine.Start && !focused().Matches(menuStops) {
		event.Call("preventDefault")
		find("#go-on").click()
	}
}

func (c *careerPage) show() {
	c.poster, c.onEasy = c.career.Poster(c.shelf()), c.isNewcomer()
	poster, you := &c.poster, "You"
	if name := c.page.Settings().Avatar.Name; name != "" {
		you = text.Verbatim(name)
	}
	versus := text.Fill("{$you} versus {$them}", you, poster.Contender)
	for id, message := range map[string]string{
		"versus": versus, "billing": poster.Billing, "standing": poster.Standing, "news": poster.News,
		"quote": poster.Quote, "edge": poster.Edge, "tape-you": you, "tape-them": poster.Contender,
		"go-on-words": poster.Next.Label,
	} {
		c.writeOrHide(find("#"+id), message)
	}
	c.writeAttribute(find("#bill"), "aria-label", text.Fill("A fight poster: {$bout}.", versus))
	c.link(find("#go-on"), poster.Next)
	c.link(find("#spar"), poster.Spar)
	find("#skip-camp").SetAttribute("href", pathTo(poster.Fight, c.onEasy))
	find("#on-easy").show(c.onEasy)
	find("#skip-camp").show(poster.Next != poster.Fight)

	for i, row := range findAll("[data-measure]") {
		c.fill(row, poster.Tape[i].Label, poster.Tape[i].Yours, poster.Tape[i].Theirs)
	}
	for i, item := range findAll("[data-set]") {
		if item.show(i < len(poster.Camp)); i < len(poster.Camp) {
			c.showSet(item, poster.Camp[i])
		}
	}
	for i, belt := range findAll("[data-belt]") {
		belt.flag("data-won", i < poster.Belts)
	}
	for i, card := range findAll("[data-card]") {
		c.showCard(card, poster.Cards[i])
	}
}

func (c *careerPage) link(anchor element, to campaign.Link) {
	c.write(anchor, to.Label)
	anchor.SetAttribute("href", pathTo(to, c.onEasy))
}

// fill writes messages into an element's slots, in order.
func (c *careerPage) fill(parent element, messages ...string) {
	for i, slot := range parent.findAll("[data-slot]") {
		c.write(slot, messages[i])
	}
}

func (c *careerPage) showSet(item element, set campaign.Set) {
	c.link(item.find("a"), set.Link)
	c.fill(item, set.Reason, set.Outcome)
	item.flag("data-earned", set.Earned)
	picture := find(`[data-picture-of="` + set.Game + `"]`).GetAttribute("data-source")
	item.find("img").SetAttribute("src", picture)
}

func (c *careerPage) showCard(item element, card campaign.Card) {
	wear := "Wear: {$gear}"
	if c.wearing(card) {
		wear = "Take off: {$gear}"
	}
	c.fill(item, card.Rank, card.Record, text.Fill(wear, card.Gear))
	item.flag("data-beaten", card.Beaten)
	item.flag("data-next", card.Next)
}

func (c *careerPage) wearing(card campaign.Card) bool {
	return c.page.Settings().Avatar.Choice(card.Trait) == card.Gear
}

// wear puts a prize on, or takes it off.
func (c *careerPage) wear(card campaign.Card) {
	settings, choice, news := c.page.Settings(), card.Gear, "Your boxer wears the {$gear}."
	if c.wearing(card) {
		choice, news = "", "Your boxer takes off the {$gear}."
	}
	settings.Avatar = settings.Avatar.With(card.Trait, choice)
	c.page.SetSettings(settings)
	c.announcer.say(text.Fill(news, card.Gear))
}
