package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// startReady wires the choices on the Ready screen.
func (g *gamePage) startReady() {
	for _, choice := range findAll("[name=difficulty]") {
		level, _ := engine.ParseLevel(choice.value())
		g.on(choice, "change", func(js.Value) { g.page.SetLevel(level) })
	}
	byEar := find("#by-ear")
	g.on(byEar, "change", func(js.Value) {
		g.page.SetSettings(form.With(g.page.Settings(), form.PlayByEar, strconv.FormatBool(byEar.checked())))
		if byEar.checked() {
			g.announcer.say(wording.Sentences(wordsOf("by-ear-lines")))
		}
	})
	find("#by-ear-help").flag("open", false)
	g.showChoices()
	g.page.OnChange(g.showChoices)
}

func (g *gamePage) showChoices() {
	find(`[name=difficulty][value="` + g.page.Level().String() + `"]`).check(true)

	settings, byEar := g.page.Settings(), find("#by-ear")
	byEar.check(form.Value(settings, form.PlayByEar) == "true")
	if byEar.HasAttribute("data-guided") != settings.GuideCues {
		byEar.flag("data-guided", settings.GuideCues)
		find("#by-ear-help").flag("open", settings.GuideCues)
	}
	g.showOwnName()
	g.showChallenge()
	description := "challenge instructions start-hint"
	if settings.GuideCues {
		description = "challenge instructions by-ear-lines start-hint"
	}
	find("#intro-title").SetAttribute("aria-describedby", description)

	if g.session.State() == engine.Ready {
		g.showRecords()
	}
}

func (g *gamePage) showRecords() {
	records := g.page.Records(g.def.Name)
	figures := wording.Records(g.def.Records, records)
	showFigures(find("#records"), figures)
	find("#no-records").show(len(figures) == 0)
	for _, mark := range findAll(".marks .medal") {
		earned := wording.Earned(g.def.Medals, mark.GetAttribute("data-medal"), records.Score)
		mark.find("[data-earned]").show(earned)
	}
}

func (g *gamePage) showLog() {
	list := find("#log")
	list.SetTextContent("")
	for _, line := range g.log.Lines() {
		list.add("li", line)
	}
}

func (g *gamePage) showResult(result engine.Result, saved store.Saved) {
	report := wording.Result(g.def, result, saved, g.page.Settings().Avatar.Name)
	find("#result-title").SetTextContent(report.Title)
	find("#summary").SetTextContent(result.Summary)
	find("#figures-title").SetTextContent(report.Conditions)
	find("#aids").SetTextContent(report.Aids)
	find("#aids").show(report.Aids != "")
	find("#tally").SetTextContent(report.Tally)
	showFigures(find("#figures"), report.Figures)
	g.showReview(result.Review)
	g.showChallengeResult(result)
	g.offerLink(result)
	find("#replay").show(result.HasReplay)

	verdict := find("#verdict")
	verdict.SetTextContent(report.Verdict)
	verdict.RemoveAttribute("data-medal")
	if report.Medal != "" {
		verdict.SetAttribute("data-medal", report.Medal)
	}
}

func showFigures(list element, figures []wording.Figure) {
	list.SetTextContent("")
	for _, figure := range figures {
		row := list.add("div", "")
		row.add("dt", figure.Label)
		value := row.add("dd", figure.Value+" ")
		if figure.New {
			value.add("strong", "New record")
		}
	}
}

func (g *gamePage) showFailure(cause string) {
	message := wording.Failure(cause)
	g.hideSheet()
	g.back = leavePage
	g.arcade.SetAttribute("data-error", "fault")
	find("#failure-cause").SetTextContent(message)
	find("#failure").show(true)
	heading := find("#failure-title")
	heading.SetTextContent("The game has stopped")
	heading.focus()
	g.play.flag("inert", true)
	g.announcer.say(message)
}
