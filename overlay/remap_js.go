package overlay

import (
	"strings"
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
	cancel func() // nil unless it is waiting for an input
}

func (o *overlay) startRemapping() {
	for _, button := range findAll("[data-remap]") {
		b := &binding{overlay: o, button: button, remap: form.Remap{
			Action: button.action("data-remap"),
			Pad:    button.HasAttribute("data-pad"),
			Shared: button.HasAttribute("data-shared"),
			Name:   o.page.InputLabel,
		}}
		b.show()
		o.page.OnChange(b.show)
		o.on(button, "click", func(js.Value) { b.begin() })
		o.on(button, "blur", func(js.Value) { b.abandon() })
	}
	o.onClick("#reset-bindings", func() {
		settings := o.page.Settings()
		settings.Keys, settings.Pad, settings.SharedKeys = store.DefaultKeys(), store.DefaultPad(), store.DefaultSharedKeys()
		o.page.SetSettings(settings)
		o.tellOfRemap("The usual keys and buttons are back.")
	})
}

func (b *binding) show() {
	var names []string
	for _, input := range b.remap.Inputs(b.page.Settings()) {
		names = append(names, b.page.InputLabel(input))
	}
	b.button.find("[data-text]").SetTextContent(strings.Join(names, " or "))
}

func (b *binding) begin() {
	b.button.focus() // Safari leaves a clicked button unfocused
	b.tellOfRemap(b.remap.Begin())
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
