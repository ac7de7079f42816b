package overlay

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/engine/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// recordsPage shows the records of every game on the site.
type recordsPage struct {
	*overlay
	games   map[string]engine.Definition // those that the page lists
	shown   map[string]store.Records
	backups []string // of each clearing that has not been undone
}

func (o *overlay) startRecords(games []engine.Definition) {
	r := &recordsPage{overlay: o, games: map[string]engine.Definition{}}
	for _, card := range findAll(".entry") {
		name := card.GetAttribute("data-game")
		r.games[name] = gameNamed(games, name)
	}
	r.showAll()
	o.page.OnChange(r.showAll)
	r.startTransfer()
	r.startClearing()
}

func (r *recordsPage) showAll() {
	r.shown = r.page.AllRecords()
	played := 0
	for _, card := range findAll(".entry") {
		name := card.GetAttribute("data-game")
		records, found := r.shown[name]
		showEntry(card, r.games[name], records)
		card.flag("data-played", found)
		if found {
			played++
		}
	}
	find("#played").SetTextContent(strconv.Itoa(played))
	for _, tile := range findAll(".haul [data-medal]") {
		full, assisted := wording.Haul(r.games, r.shown, tile.GetAttribute("data-medal"))
		tile.find("[data-count]").SetTextContent(strconv.Itoa(full))
		aside := tile.find("[data-assisted]")
		aside.SetTextContent("and " + strconv.Itoa(assisted) + " assisted")
		aside.show(assisted > 0)
	}
	find("#question-title").SetTextContent(wording.ClearQuestion(len(r.shown)))
	strangers := wording.Strangers(r.games, r.shown)
	find("#strangers").SetTextContent(strangers)
	find("#strangers").show(strangers != "")
	r.showKeeping()
}

// showKeeping warns if the browser may delete the records.
func (r *recordsPage) showKeeping() {
	show := func(keeping browser.Keeping) {
		find("#evictable").show(keeping == browser.Evictable)
		find("#framed").show(keeping == browser.Framed)
	}
	if len(r.shown) == 0 {
		show(browser.Kept)
		return
	}
	r.page.AskToKeep(show)
}

func showEntry(card element, def engine.Definition, records store.Records) {
	figures := wording.Records(def.Records, records)
	showFigures(card.find("[data-figures]"), figures)
	card.find("[data-none]").show(len(figures) == 0)
	card.find("[data-next]").SetTextContent(wording.NextMedal(def.Medals, records.Score))

	awards := card.find(".awards")
	awards.SetTextContent("")
	for _, award := range wording.Awards(def.Medals, records) {
		medal := awards.add("p", award.Label)
		medal.SetAttribute("class", "medal")
		medal.SetAttribute("data-medal", award.Medal)
	}
}

// report shows and announces what came of an action. The lines are not
// announced, as there may be thirty.
func (r *recordsPage) report(succeeded bool, summary string, lines ...string) {
	outcome, list := find("#outcome"), find("#outcome-lines")
	outcome.flag("data-failed", !succeeded)
	outcome.show(true)
	find("#outcome-summary").SetTextContent(summary)
	list.SetTextContent("")
	for _, line := range lines {
		list.add("li", line)
	}
	r.announcer.say(summary)
}
