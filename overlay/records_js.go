package overlay

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/storage"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// recordsPage shows the records of every game on the site.
type recordsPage struct {
	*overlay
	games   map[string]engine.Definition // those that the page lists
	shown   map[string]store.Records
	history *historyView
	backups []string // of each clearing that has not been undone
}

func startRecords(o *overlay, games []engine.Definition) {
	r := &recordsPage{overlay: o, games: map[string]engine.Definition{}}
	for _, card := range findAll(".entry") {
		name := card.GetAttribute("data-game")
		r.games[name] = gameNamed(games, name)
	}
	r.showAll()
	o.page.OnChange(r.showAll)
	r.history = startHistory(o, r.games)
	o.onClick("[data-do=export]", r.export)
	o.onImport(r.importFile)
	r.startClearing()
}

func (r *recordsPage) showAll() {
	r.shown = r.page.Storage.Records()
	played := 0
	for _, card := range findAll(".entry") {
		name := card.GetAttribute("data-game")
		records, found := r.shown[name]
		r.showEntry(card, r.games[name], records)
		card.flag("data-played", found)
		if found {
			played++
		}
	}
	r.write(find("#played"), strconv.Itoa(played))
	for _, tile := range findAll(".haul [data-medal]") {
		full, assisted := wording.Haul(r.games, r.shown, tile.GetAttribute("data-medal"))
		r.write(tile.find("[data-count]"), strconv.Itoa(full))
		aside := tile.find("[data-assisted]")
		r.write(aside, text.Fill("and {$count} assisted", assisted))
		aside.show(assisted > 0)
	}
	r.write(find("#question-title"), wording.ClearQuestion(len(r.shown)))
	r.writeOrHide(find("#strangers"), wording.Strangers(r.games, r.shown))
	r.showKeeping()
}

// showKeeping warns if the browser may delete the records.
func (r *recordsPage) showKeeping() {
	show := func(keeping storage.Keeping) {
		find("#evictable").show(keeping == storage.Evictable)
		find("#framed").show(keeping == storage.Framed)
	}
	if len(r.shown) == 0 {
		show(storage.Kept)
		return
	}
	r.page.Storage.AskToKeep(show)
}

func (r *recordsPage) showEntry(card element, def engine.Definition, records store.Records) {
	figures := wording.Records(def.Records, records)
	r.showFigures(card.find("[data-figures]"), figures)
	card.find("[data-none]").show(len(figures) == 0)
	r.write(card.find("[data-next]"), wording.NextMedal(def.Medals, records.Score))

	awards := card.find(".awards")
	awards.empty()
	for _, award := range wording.Awards(def.Medals, records) {
		medal := r.add(awards, "p", award.Label)
		medal.SetAttribute("class", "medal")
		medal.SetAttribute("data-medal", award.Medal)
	}
}
