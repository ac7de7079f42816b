package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/engine/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
)

// binding is the button that shows and changes one action on one device.
type binding struct {
	*overlay
	button element
	remap  form.Remap
	next   *binding // the next action's on a pad, if this is a pad's
	cancel func()   // nil unless it is waiting for an input
}

func (o *overlay) startRemapping() {
	var lastOnPad *binding
	for _, button := range findAll("[data-remap]") {
		b := &binding{overlay: o, button: button, remap: form.Remap{
			Action:   button.action("data-remap"),
			Pad:      button.HasAttribute("data-pad"),
			Shared:   button.HasAttribute("data-shared"),
			Name:     o.page.InputLabel,
			OtherPad: o.page.OtherPad,
		}}
		if b.remap.Pad {
			if lastOnPad != nil {
				lastOnPad.next = b
			}
			lastOnPad = b
		}
		b.show()
		o.page.OnChange(b.show)
		o.on(button, "click", func(js.Value) { b.begin("") })
		o.on(button, "blur", func(js.Value) { b.abandon() })
	}
	o.onClick("#reset-bindings", func() {
		settings := o.page.Settings()
		settings.Keys, settings.Pad, settings.SharedKeys = store.DefaultKeys(), store.DefaultPad(), store.DefaultSharedKeys()
		o.page.SetSettings(settings)
		o.tellOfRemap("The usual keys and buttons are back.")
	})
	o.onClick("#set-up-pad", func() { find("[data-remap][data-pad]").click() })
	o.onClick("#forget-pad", func() {
		settings := o.page.Settings()
		settings.OtherPads = settings.OtherPads.With(o.page.OtherPad(), store.UnboundPad())
		o.page.SetSettings(settings)
		o.tellOfRemap("This pad's buttons are forgotten.")
	})
	o.showOtherPad()
	o.page.OnChange(o.showOtherPad)
}

func (o *overlay) showOtherPad() {
	find("#other-pad").show(o.page.OtherPad() != "")
	find("#other-pad-name").SetTextContent(o.page.OtherPad())
}

func (b *binding) show() {
	b.button.find("[data-text]").SetTextContent(b.remap.Names(b.remap.Inputs(b.page.Settings())))
}

func (b *binding) unset() bool { return len(b.remap.Inputs(b.page.Settings())) == 0 }

// begin asks for an input, after telling any news of the one before.
func (b *binding) begin(news string) {
	b.button.focus() // Safari leaves a clicked button unfocused
	b.tellOfRemap(news + b.remap.Begin())
	b.listen()
}

func (b *binding) listen() {
	device := browser.Keyboard
	if b.remap.Pad {
		device = browser.Pad
	}
	b.button.flag("data-listening", true)
	b.cancel = b.page.Capture(device, b.answer)
}

func (b *binding) answer(input store.Input) {
	b.cancel = nil
	b.button.flag("data-listening", false)
	settings, message, again := b.remap.Answer(b.page.Settings(), input)
	b.page.SetSettings(settings)
	if input != "" && !again && b.next != nil && b.next.unset() { // a new pad is set up in one go
		b.next.begin(message + " ")
		return
	}
	b.tellOfRemap(message)
	if again {
		b.listen()
	}
}

func (b *binding) abandon() {
	if b.cancel != nil {
		b.cancel()
		b.answer("")
	}
}

func (o *overlay) tellOfRemap(text string) {
	message := find("#remap-message")
	message.SetTextContent(text)
	message.show(true)
	o.announcer.say(text)
}
