package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// startClearing wires the clearing of records, the question before it and the
// undo after it. The question is no modal dialog, since that would silence the
// announcer.
func (r *recordsPage) startClearing() {
	question, leave := find("#question"), r.back
	dismiss := func() {
		question.show(false)
		find("#clear").focus()
	}
	r.back = func() {
		if question.visible() {
			dismiss()
		} else {
			leave()
		}
	}
	r.on(question, "keydown", func(event js.Value) {
		if event.Get("code").String() == "Escape" {
			dismiss()
		}
	})
	r.onClick("#clear", r.askToClear)
	r.onClick("#keep", dismiss)
	r.onClick("#confirm", func() {
		dismiss()
		r.clear()
	})
	r.onClick("#undo", r.undoClearing)
}

func (r *recordsPage) askToClear() {
	if len(r.shown) == 0 {
		r.report(true, "There are no records to clear.")
		return
	}
	find("#outcome").show(false)
	find("#question").show(true)
	find("#question-title").focus()
}

func (r *recordsPage) clear() {
	backup, err := r.page.Storage.Clear()
	if err != nil {
		r.report(false, text.Fill("The records were not cleared: {$cause}.", err.Error()))
		return
	}
	r.backups = append(r.backups, backup)
	find("#undo").show(true)
	r.report(true, "Your records are cleared. You can undo that until you leave this page.")
}

func (r *recordsPage) undoClearing() {
	for _, backup := range r.backups {
		if _, err := r.page.Storage.Import(backup); err != nil {
			r.report(false, text.Fill("The records could not be brought back: {$cause}.", err.Error()))
			return
		}
	}
	r.backups = nil
	find("#clear").focus()
	find("#undo").show(false)
	r.report(true, "Your records are back.")
}
