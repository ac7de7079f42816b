package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
	"github.com/boxingarcade/boxingarcade/overlay/internal/language"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// readyScreen is the choices and records that come before a run.
type readyScreen struct {
	*overlay
	def     engine.Definition
	session *engine.Session

	practised bool // there is a practice to sum up
}

func newReadyScreen(o *overlay, def engine.Definition, session *engine.Session) *readyScreen {
	r := &readyScreen{overlay: o, def: def, session: session}
	for _, choice := range findAll("[name=difficulty]") {
		level, _ := engine.ParseLevel(choice.value())
		r.on(choice, "change", func(js.Value) { r.page.SetLevel(level) })
	}
	byEar := find("#by-ear")
	r.on(byEar, "change", func(js.Value) {
		r.page.SetSettings(form.With(r.page.Settings(), form.PlayByEar, strconv.FormatBool(byEar.checked())))
		if byEar.checked() {
			r.announcer.relay(wording.Sentences(wordsOf("by-ear-lines")))
		}
	})
	find("#by-ear-help").flag("open", false)
	startOptions(o, def, session)
	r.showChoices()
	r.page.OnChange(r.showChoices)
	return r
}

func (r *readyScreen) showChoices() {
	find(`[name=difficulty][value="` + r.page.Level().String() + `"]`).check(true)

	settings, byEar := r.page.Settings(), find("#by-ear")
	byEar.check(form.Value(settings, form.PlayByEar) == "true")
	if byEar.HasAttribute("data-guided") != settings.GuideCues {
		byEar.flag("data-guided", settings.GuideCues)
		find("#by-ear-help").flag("open", settings.GuideCues)
	}
	r.showOwnName()
	if c, set := scoreToBeat(r.page, r.def); set {
		r.writeOrHide(find("#challenge"), challenge.Invitation(c, r.page.Level(), language.Date))
	}
	r.describe()

	if r.session.State() == engine.Ready {
		r.session.RereadBookmark()
		r.showRecords()
	}
}

// describe chooses what is read out with the heading. Someone who has just been
// practising hears how that went, and not the instructions again.
func (r *readyScreen) describe() {
	description := "challenge instructions start-hint"
	switch {
	case r.practised:
		description = "practised start-hint"
	case r.gestures.inUse():
		description = "challenge gesture-hint instructions by-ear-lines suspend-reader"
	case r.page.Settings().GuideCues:
		description = "challenge instructions by-ear-lines start-hint"
	}
	heading := find("#intro-title") // a site that opens on this game gives its own name first
	heading.SetAttribute("aria-describedby", heading.GetAttribute("data-first")+description)
}

// showPractised shows the review of a practice that has been left.
func (r *readyScreen) showPractised(review engine.Review) {
	r.practised = true
	find("#practised").show(true)
	r.showFigures(find("#practised-figures"), wording.Reviewed(review))
	r.showTip(find("#practised-tip"), review.Tip)
	r.describe()
}

func (r *readyScreen) showRecords() {
	r.briefCareerStep()
	r.showResuming()
	records := r.page.Storage.Records()[r.def.Name]
	figures := wording.Records(r.def.Records, records)
	r.showFigures(find("#records"), figures)
	find("#no-records").show(len(figures) == 0)
	for _, mark := range findAll(".marks .medal") {
		r.write(mark.find("b"), mark.GetAttribute("data-score")) // as the language writes numbers
		earned := wording.Earned(r.def.Medals, mark.GetAttribute("data-medal"), records.Score)
		mark.find("[data-earned]").show(earned)
	}
}

// showOwnName puts the boxer's name wherever a game's page has a place for it.
func (r *readyScreen) showOwnName() {
	name := r.page.Settings().Avatar.Name
	for _, place := range findAll("[data-own-name]") {
		place.show(name != "")
		if slot := place.find("[data-text]"); slot.TextContent() != name {
			r.write(slot, text.Verbatim(name))
		}
	}
}
