package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// nextStep is what a result offers besides playing again. The zero value is no offer.
type nextStep struct {
	label   string // a message that names it
	address string // of the page that it leads to, from this one
	do      func() // in place of an address
	onStart bool   // the start key takes it, and it is the screen's main button
}

// nextButton shows a result's nextStep, as a link or as a button.
type nextButton struct {
	*overlay
	link, button element
	step         nextStep
}

func newNextButton(o *overlay, locked func() bool) *nextButton {
	n := &nextButton{overlay: o, link: find("#next-link"), button: find("#next-button")}
	n.on(n.link, "click", func(event js.Value) {
		if locked() {
			event.Call("preventDefault")
		}
	})
	n.on(n.button, "click", func(js.Value) {
		if !locked() {
			n.step.do()
		}
	})
	return n
}

func (n *nextButton) control() element {
	if n.step.do != nil {
		return n.button
	}
	return n.link
}

// offer puts whichever the start key takes first: the step, or playing again.
func (n *nextButton) offer(step nextStep) {
	n.step = step
	n.link.show(false)
	n.button.show(false)
	n.link.SetAttribute("href", step.address)
	n.writeOrHide(n.control(), step.label)

	main, other, spoken := find("#again"), n.control(), ""
	if step.onStart {
		main, other = other, main
	}
	if step.label != "" {
		spoken = text.Fill("There is also “{$label}”.", text.Verbatim(other.TextContent()))
	}
	hint := find("#start-key-hint")
	hint.Call("before", main.Value)
	hint.Call("after", other.Value)
	for _, class := range []string{"primary", "big"} {
		main.Get("classList").Call("add", class)
		other.Get("classList").Call("remove", class)
	}
	find("#again-hint").show(!step.onStart)
	find("#go-on-hint").show(step.onStart)
	n.write(find("#go-on-hint [data-text]"), step.label)
	n.write(find("#next-hint"), spoken)
}

// takeOnStart is for the start key, and reports whether the step has a use for it.
func (n *nextButton) takeOnStart() bool {
	if n.step.onStart {
		n.control().click()
	}
	return n.step.onStart
}
