package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
)

// startSettings wires the settings form. A change applies as it is made.
func startSettings(o *overlay) {
	settings := find("#settings-form")
	o.on(settings, "submit", func(event js.Value) { event.Call("preventDefault") })
	o.on(settings, "input", func(event js.Value) {
		input := targetOf(event)
		value := input.value()
		if input.Matches("[type=checkbox]") {
			value = strconv.FormatBool(input.checked())
		}
		o.page.SetSettings(form.With(o.page.Settings(), input.GetAttribute("name"), value))
	})
	showForm(o)
	o.page.OnChange(func() { showForm(o) })
	startVoiceChoice(o)
	startRemapping(o)
	startCalibration(o)
}

func showForm(o *overlay) {
	rumble, _ := find("[name=rumble]").within(".setting")
	rumble.show(o.page.Devices.Pads.CanRumble())
	for _, input := range findAll("#settings-form input") {
		name := input.GetAttribute("name")
		value := form.Value(o.page.Settings(), name)
		switch input.GetAttribute("type") {
		case "checkbox":
			input.check(value == "true")
		case "radio":
			input.check(value == input.value())
		case "range":
			reading := text.Fill("{$number}%", value)
			if input.GetAttribute("data-unit") == "ms" {
				reading = text.Fill("{$number} ms", value)
			}
			input.Set("value", value)
			o.writeAttribute(input, "aria-valuetext", reading)
			o.write(find(`[data-value-of="`+name+`"]`), reading)
		}
	}
}
