package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
)

// startSettings wires the settings form. A change applies as it is made.
func (o *overlay) startSettings() {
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
	o.showForm()
	o.page.OnChange(o.showForm)
	o.startRemapping()
	o.startCalibration()
}

func (o *overlay) showForm() {
	for _, input := range findAll("#settings-form input") {
		name := input.GetAttribute("name")
		value := form.Value(o.page.Settings(), name)
		switch input.GetAttribute("type") {
		case "checkbox":
			input.check(value == "true")
		case "radio":
			input.check(value == input.value())
		case "range":
			reading := value + input.GetAttribute("data-unit")
			input.Set("value", value)
			input.SetAttribute("aria-valuetext", reading)
			find(`[data-value-of="` + name + `"]`).SetTextContent(reading)
		}
	}
}
