package overlay

import "github.com/boxingarcade/boxingarcade/engine/text"

// startClearing wires the clearing of records, the question before it and the undo after it.
func (r *recordsPage) startClearing() {
	ask := r.askFirst(find("#clear"), r.clear)
	r.onClick("#clear", func() {
		if len(r.shown) == 0 && len(r.history.runs) == 0 {
			r.report(true, "There are no records to clear.")
			return
		}
		ask()
	})
	r.onClick("#undo", r.undoClearing)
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
