package overlay

import (
	"cmp"
	"strings"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// voiceControls makes self-voicing read what gains focus, and what changes. Of
// all that describes a control, terse speech has only what data-terse names.
func voiceControls(o *overlay) {
	page := document().Value
	o.page.Events.Listen(page, "focusin", func(event js.Value) {
		if target := targetOf(event); o.announcer.selfVoicing() && target.ID() != "surface" {
			control := describe(target)
			if control.Terse = o.page.Settings().Terse; control.Terse {
				control.About = wordsOf(target.GetAttribute("data-terse"))
			}
			o.announcer.relay(control.Spoken(o.page.Words))
			o.announcer.inFull = describe(target).Spoken(o.page.Words)
		}
	})
	o.page.Events.Listen(page, "change", func(event js.Value) {
		if target := targetOf(event); o.announcer.selfVoicing() && !target.Matches("[type=radio]") { // focus says those
			control := describe(target)
			control.About, control.Terse = "", o.page.Settings().Terse
			o.announcer.relay(control.Spoken(o.page.Words))
		}
	})
}

// describe reads an element much as a screen reader would. data-voice names
// more to read, which a screen reader's user would browse to.
func describe(e element) wording.Control {
	control := wording.Control{
		Kind:    cmp.Or(e.GetAttribute("type"), strings.ToLower(e.TagName())),
		Name:    cmp.Or(e.GetAttribute("aria-label"), wordsOf(e.GetAttribute("aria-labelledby")), e.words()),
		Checked: e.checked(),
		Value:   e.GetAttribute("aria-valuetext"),
		About:   wordsOf(e.GetAttribute("aria-describedby") + " " + e.GetAttribute("data-voice")),
	}
	if control.Kind == "text" {
		control.Value = e.value()
	}
	if control.Kind == "select" {
		control.Value = e.find(":checked").TextContent()
	}
	if labels := e.Get("labels"); labels.Truthy() && labels.Length() > 0 {
		control.Name = labels.Index(0).Get("textContent").String()
	}
	if group, found := e.within(".levels"); found {
		control.Group = group.find("legend, .legend").TextContent()
	}
	return control
}

// wordsOf returns the text of those of the identified elements that are shown.
func wordsOf(ids string) string {
	var lines []string
	for id := range strings.FieldsSeq(ids) {
		if e := find("#" + id); e.visible() {
			lines = append(lines, e.words())
		}
	}
	return strings.Join(lines, "\n")
}
