package overlay

import (
	"slices"
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/history"
	"github.com/boxingarcade/boxingarcade/overlay/internal/language"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// historyView shows the progress and the runs of the page's player. A table is
// filled only while it is open, as all of them together have thousands of cells.
type historyView struct {
	*overlay
	games map[string]engine.Definition
	runs  []history.Run
}

func startHistory(o *overlay, games map[string]engine.Definition) *historyView {
	h := &historyView{overlay: o, games: games}
	o.on(find("#all-runs"), "toggle", func(js.Value) { h.listRuns() })
	o.onClick("#more-runs", h.listMoreRuns)
	// A toggle does not bubble, and skills come and go.
	find("#skills").Call("addEventListener", "toggle", o.page.Events.Callback(h.listMarks), true)
	o.onClick("#export-history", func() {
		player, _ := o.page.Storage.Player()
		o.exportHistory([]store.Player{player})
	})
	h.show()
	o.page.OnChange(h.show)
	return h
}

func (h *historyView) show() {
	runs := h.page.Storage.History()
	find("#no-runs").show(len(runs) == 0)
	find("#some-runs").show(len(runs) > 0)
	if slices.Equal(runs, h.runs) {
		return
	}
	h.runs = runs
	h.write(find("#run-count"), wording.RunCount(len(runs)))
	list := find("#skills")
	list.empty()
	for i, skill := range history.Skills(runs, h.games) {
		list.Call("append", h.skillCard(i, skill).Value)
	}
	h.listRuns()
}

func (h *historyView) skillCard(index int, skill history.Skill) element {
	card, plot, id := fromTemplate("#skill"), skill.Plot(), "trend-"+strconv.Itoa(index)
	h.write(card.find("h3"), skill.Name)
	for part, path := range map[string]string{
		".line": plot.Line, ".gold": plot.Gold, ".dots": plot.Dots, ".assisted": plot.Assisted,
	} {
		card.find(part).SetAttribute("d", path)
	}
	trend, summary := card.find("[data-trend]"), card.find("summary")
	trend.SetAttribute("id", id)
	h.write(trend, wording.Trend(skill))
	h.write(summary, text.Fill("{$skill}, run by run", skill.Name))
	summary.SetAttribute("data-voice", id)
	card.find("details").SetAttribute("data-skill", skill.Name)
	return card
}

func (h *historyView) listMarks(toggle js.Value) {
	details := targetOf(toggle)
	body := details.find("tbody")
	body.empty()
	for _, skill := range history.Skills(h.runs, h.games) {
		if skill.Name == details.GetAttribute("data-skill") && details.HasAttribute("open") {
			for _, mark := range slices.Backward(skill.Marks) {
				h.addRow(body, wording.MarkCells(h.games, mark, language.Date))
			}
		}
	}
}

func (h *historyView) listRuns() {
	find("#runs").empty()
	if find("#all-runs").HasAttribute("open") {
		h.addRuns()
	}
}

func (h *historyView) listMoreRuns() {
	if added := h.addRuns(); len(added) > 0 {
		added[0].focus()
	}
}

// addRuns lengthens the table of runs, in which the latest comes first.
func (h *historyView) addRuns() (added []element) {
	const atOnce = 50
	body := find("#runs")
	end := len(h.runs) - len(body.findAll("tr"))
	for _, run := range slices.Backward(h.runs[max(0, end-atOnce):end]) {
		added = append(added, h.addRow(body, wording.RunCells(h.games, run, language.Date)))
	}
	find("#more-runs").show(end > atOnce)
	return added
}

// addRow returns the row's heading, which is its first cell.
func (h *historyView) addRow(body element, cells []string) element {
	row := h.add(body, "tr", "")
	heading := h.add(row, "th", cells[0])
	heading.SetAttribute("scope", "row")
	heading.SetAttribute("tabindex", "-1")
	for _, cell := range cells[1:] {
		h.add(row, "td", cell)
	}
	return heading
}

// exportHistory downloads some players' runs for a spreadsheet.
func (o *overlay) exportHistory(players []store.Player) {
	name := fileName("history.csv")
	// Excel needs a byte order mark to read UTF-8, and Go drops one from a text.
	parts := []any{js.Global().Get("String").Call("fromCharCode", 0xfeff), history.CSVHeader}
	for _, player := range players {
		runs, err := o.page.Storage.Players.History(player.Number)
		if err != nil {
			o.report(false, text.Fill("The history was not exported: {$cause}.", err.Error()))
			return
		}
		parts = append(parts, history.CSV(o.page.Words.Say(wording.PlayerName(player)), runs))
	}
	download(name, "text/csv", parts...)
	o.report(true, text.Fill("The history is being downloaded as {$file}.", text.Verbatim(name)))
}
