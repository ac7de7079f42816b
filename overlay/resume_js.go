package overlay

import (
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/bookmark"
)

// bookmarks returns where a game's runs are kept to be resumed. A set of a camp,
// and a run that the address has chosen, are played from the beginning.
func (o *overlay) bookmarks(def engine.Definition) engine.Bookmarks {
	if address := o.page.Address; o.step != nil || address.HasSeed || address.HasChallenge {
		return nil
	}
	return bookmark.Shelf{Documents: o.page.Storage, Game: def.Name}
}

// showResuming words the start button for where the run would begin.
func (r *readyScreen) showResuming() {
	label, start := r.session.Resuming(), find("#start")
	find("#afresh").show(label != "")
	start.flag("data-resumes", label != "")
	r.write(find("#resume-words"), label)
	if label == "" {
		label = "Start"
	}
	r.write(start, label)
}
