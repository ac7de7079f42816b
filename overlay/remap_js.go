package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// binding is the button that shows and changes one action on one device.
type binding struct {
	*overlay
	button element
	remap  form.Remap
	next   *binding // the next action's on a pad, if this is a pad's
	cancel func()   // nil unless it is waiting for an input
}

func startRemapping(o *overlay) {
	var lastOnPad *binding
	for _, button := range findAll("[data-remap]") {
		b := &binding{overlay: o, button: button, remap: form.Remap{
			Action:   button.action("data-remap"),
			Pad:      button.HasAttribute("data-pad"),
			Shared:   button.HasAttribute("data-shared"),
			Name:     o.page.Devices.Keys.Label,
			OtherPad: o.page.Devices.Pads.Other,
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
		settings.Keys, settings.SharedKeys = keymap.DefaultKeys(), keymap.DefaultSharedKeys()
		settings.Pad = keymap.DefaultPad()
		o.page.SetSettings(settings)
		tellOfRemap(o, "The usual keys and buttons are back.")
	})
	o.onClick("#set-up-pad", func() { find("[data-remap][data-pad]").click() })
	o.onClick("#forget-pad", func() {
		settings := o.page.Settings()
		settings.OtherPads = settings.OtherPads.With(o.page.Devices.Pads.Other(), keymap.UnboundPad())
		o.page.SetSettings(settings)
		tellOfRemap(o, "This pad's buttons are forgotten.")
	})
	showOtherPad(o)
	o.page.OnChange(func() { showOtherPad(o) })
}

func showOtherPad(o *overlay) {
	find("#other-pad").show(o.page.Devices.Pads.Other() != "")
	o.write(find("#other-pad-name"), keymap.PadLabel(o.page.Devices.Pads.Other()))
}

func (b *binding) show() {
	b.write(b.button.find("[data-text]"), b.remap.Names(b.remap.Inputs(b.page.Settings())))
}

func (b *binding) unset() bool { return len(b.remap.Inputs(b.page.Settings())) == 0 }

// begin asks for an input, after telling any news of the one before.
func (b *binding) begin(news string) {
	b.button.focus() // Safari leaves a clicked button unfocused
	tellOfRemap(b.overlay, text.Join(news, b.remap.Begin()))
	b.listen()
}

func (b *binding) listen() {
	b.button.flag("data-listening", true)
	b.cancel = b.page.Devices.Router.Capture(b.remap.Pad, b.answer)
}

func (b *binding) answer(input keymap.Input) {
	b.cancel = nil
	b.button.flag("data-listening", false)
	settings, message, again := b.remap.Answer(b.page.Settings(), input)
	b.page.SetSettings(settings)
	if input != "" && !again && b.next != nil && b.next.unset() { // a new pad is set up in one go
		b.next.begin(message)
		return
	}
	tellOfRemap(b.overlay, message)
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

func tellOfRemap(o *overlay, message string) {
	o.writeOrHide(find("#remap-message"), message)
	o.announcer.say(message)
}
