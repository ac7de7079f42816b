package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

// startOptions keeps a game's options in step: the Ready screen's radio buttons,
// the Session and the address.
func startOptions(o *overlay, def engine.Definition, session *engine.Session) {
	asked := map[string]string{}
	for _, choice := range o.page.Choices(def.Options) {
		asked[choice.Option] = choice.Value
	}
	for _, option := range def.Options {
		group := find(`[data-option="` + option.Name + `"]`)
		take := func(button element) engine.Choice {
			choice := engine.Choice{Option: option.Name, Value: button.value()}
			session.Choose(choice)
			for _, about := range group.findAll("[data-about]") {
				about.show(about.GetAttribute("data-about") == choice.Value)
			}
			return choice
		}
		first := option.Values[max(option.Index(asked[option.Name]), 0)]
		for _, button := range group.findAll("input") {
			o.on(button, "change", func(js.Value) { address.Keep(take(button)) })
			if button.value() == first.Name {
				button.check(true)
				take(button)
			}
		}
	}
}
