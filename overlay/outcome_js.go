package overlay

import "syscall/js"

// askFirst wires the question that comes before something is removed, and
// returns what shows it. It is no modal dialog, since that would silence the
// announcer. Focus returns to asker.
func (o *overlay) askFirst(asker element, confirmed func()) (ask func()) {
	question, leave := find("#question"), o.back
	dismiss := func() {
		question.show(false)
		asker.focus()
	}
	o.back = func() {
		if question.visible() {
			dismiss()
		} else {
			leave()
		}
	}
	o.on(question, "keydown", func(event js.Value) {
		if event.Get("code").String() == "Escape" {
			dismiss()
		}
	})
	o.onClick("#keep", dismiss)
	o.onClick("#confirm", func() {
		dismiss()
		confirmed()
	})
	return func() {
		find("#outcome").show(false)
		question.show(true)
		question.Call("scrollIntoView", map[string]any{"block": "nearest"})
		find("#question-title").focus()
	}
}

// report shows and announces what came of an action. The lines are not
// announced, as there may be forty.
func (o *overlay) report(succeeded bool, summary string, lines ...string) {
	outcome, list := find("#outcome"), find("#outcome-lines")
	outcome.flag("data-failed", !succeeded)
	outcome.show(true)
	o.write(find("#outcome-summary"), summary)
	list.empty()
	for _, line := range lines {
		o.add(list, "li", line)
	}
	o.announcer.say(summary)
}
