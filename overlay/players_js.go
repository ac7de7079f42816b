package overlay

import (
	"errors"
	"slices"
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// playersPage asks who is playing, and looks after the players.
type playersPage struct {
	*overlay
	players *store.Players
	games   map[string]engine.Definition
	roster  store.Roster // as shown
	changes []change     // that can be undone, the latest last
}

// change is something done to the players, and the label of the button that undoes it.
type change struct {
	undo  store.Undo
	label string
}

func startPlayers(o *overlay, games []engine.Definition) {
	p := &playersPage{overlay: o, players: o.page.Storage.Players, games: map[string]engine.Definition{}}
	for _, def := range games {
		p.games[def.Name] = def
	}
	o.page.Storage.Switched = o.page.Storage.FollowPlayer // a reload would forget what can be undone
	o.on(find("#roster"), "click", p.choose)
	p.onName("#add", func() int { return 0 }, p.add)
	p.onName("#rename", func() int { return p.roster.Current.Number }, p.rename)
	o.onClick("#delete", o.askFirst(find("#delete"), p.delete))
	o.onClick("#undo", p.undo)
	o.onClick("[data-do=export]", func() { p.export([]store.Player{p.roster.Current}) })
	o.onClick("#export-all", func() { p.export(p.roster.Players) })
	o.onClick("#export-histories", func() { o.exportHistory(p.roster.Players) })
	o.onImport(p.importFile)
	p.show()
	o.page.OnChange(p.show)
	startHistory(o, p.games)
}

// showPlayer names the page's player in the links to the players page, unless they play alone.
func (o *overlay) showPlayer() {
	player, roster := o.page.Storage.Player()
	for _, link := range findAll("[data-playing]") {
		o.write(link, text.Fill("Playing: {$name}", wording.PlayerName(player)))
		link.show(roster.Shared())
	}
	for _, link := range findAll("[data-alone]") {
		link.show(!roster.Shared())
	}
}

func (p *playersPage) show() {
	_, roster := p.page.Storage.Player()
	if !slices.Equal(roster.Players, p.roster.Players) {
		p.list(roster.Players)
	}
	if roster.Current != p.roster.Current {
		find("#rename input").Set("value", roster.Current.Name)
		find("#question").show(false) // it was about someone else
	}
	p.roster = roster
	for _, button := range findAll("#roster button") {
		playing := button.GetAttribute("value") == strconv.Itoa(roster.Current.Number)
		button.SetAttribute("aria-current", strconv.FormatBool(playing))
		button.find("[data-badge]").show(playing)
	}
	name := wording.PlayerName(roster.Current)
	p.write(find("#headcount"), wording.Headcount(len(roster.Players)))
	p.write(find("#player-title"), name)
	p.write(find("#export"), text.Fill("Export {$name}", name))
	p.write(find("#delete"), text.Fill("Delete {$name}", name))
	p.write(find("#question-title"), text.Fill("Delete {$name}?", name))
	p.write(find("#progress-title"), text.Fill("Progress: {$name}", name))
	for _, control := range findAll("[data-shared]") {
		control.show(roster.Shared())
	}
}

func (p *playersPage) list(players []store.Player) {
	const colours = 6
	list := find("#roster")
	list.empty()
	for _, player := range wording.ByName(players) {
		item := fromTemplate("#player")
		item.find("button").SetAttribute("value", strconv.Itoa(player.Number))
		item.SetAttribute("data-colour", strconv.Itoa(player.Number%colours))
		p.write(item.find("[data-name]"), wording.PlayerName(player))
		list.Call("append", item.Value)
	}
}

// onName gives take each name that is sent with a form, if the player whom
// owner numbers can have it.
func (p *playersPage) onName(form string, owner func() int, take func(name string)) {
	box, notice := find(form+" input"), find(form+" .notice")
	showProblem := func(problem string) {
		p.writeOrHide(notice, problem)
		box.SetAttribute("aria-invalid", strconv.FormatBool(problem != ""))
	}
	p.on(box, "input", func(js.Value) { showProblem("") })
	p.on(find(form), "submit", func(event js.Value) {
		event.Call("preventDefault")
		name := engine.TidyName(box.value())
		problem := wording.PlayerNameProblem(name, p.roster, owner(), web.Characters)
		if showProblem(problem); problem != "" {
			p.announcer.say(problem)
			return
		}
		take(name)
	})
}

// made follows an attempt at a change, and reports whether it was made.
func (p *playersPage) made(undo store.Undo, err error, label string) bool {
	if err != nil {
		p.report(false, text.Fill("Nothing has changed: {$cause}.", err.Error()))
		return false
	}
	p.changes = append(p.changes, change{undo, label})
	p.showChange()
	return true
}

func (p *playersPage) showChange() {
	p.page.Storage.FollowPlayer()
	button := find("#undo")
	if button.show(len(p.changes) > 0); len(p.changes) > 0 {
		p.write(button, p.changes[len(p.changes)-1].label)
	}
}

func (p *playersPage) nowPlaying() string {
	return text.Fill("{$name} is playing.", wording.PlayerName(p.roster.Current))
}

func (p *playersPage) choose(click js.Value) {
	button, found := targetOf(click).within("button")
	if !found {
		return
	}
	if number, _ := strconv.Atoi(button.GetAttribute("value")); number != p.roster.Current.Number {
		player, _ := p.roster.Find(number)
		undo, err := p.players.Switch(number)
		if !p.made(undo, err, text.Fill("Undo the switch to {$name}", wording.PlayerName(player))) {
			return
		}
	}
	p.report(true, p.nowPlaying())
}

func (p *playersPage) add(name string) {
	player, undo, err := p.players.Add(name)
	if name := wording.PlayerName(player); p.made(undo, err, text.Fill("Undo adding {$name}", name)) {
		find("#add input").Set("value", "")
		p.report(true, text.Fill("{$name} is added. Choose them in the list to play as them.", name))
	}
}

func (p *playersPage) rename(name string) {
	was := wording.PlayerName(p.roster.Current)
	undo, err := p.players.Rename(p.roster.Current.Number, name)
	if p.made(undo, err, text.Fill("Undo renaming {$name}", was)) {
		p.report(true, text.Fill("{$name} is now called {$other}.", was, wording.PlayerName(p.roster.Current)))
	}
}

func (p *playersPage) delete() {
	name := wording.PlayerName(p.roster.Current)
	undo, err := p.players.Delete(p.roster.Current.Number)
	if p.made(undo, err, text.Fill("Undo deleting {$name}", name)) {
		find("#undo").focus()
		p.report(true, text.Join(
			text.Fill("{$name} is deleted. You can undo that until you leave this page.", name), p.nowPlaying()))
	}
}

func (p *playersPage) undo() {
	last := len(p.changes) - 1
	err := p.players.Undo(p.changes[last].undo)
	if err == nil || errors.Is(err, store.ErrPlayedSince) { // which must not block the changes before it
		p.changes = p.changes[:last]
	}
	if p.showChange(); len(p.changes) == 0 {
		find("#roster [aria-current=true]").focus()
	}
	if err != nil {
		p.report(false, text.Fill("That cannot be undone: {$cause}.", err.Error()))
		return
	}
	p.report(true, text.Join("That is undone.", p.nowPlaying()))
}

func (p *playersPage) export(players []store.Player) {
	content, err := p.players.Export(players)
	if err != nil {
		p.report(false, text.Fill("Nothing was exported: {$cause}.", err.Error()))
		return
	}
	name := fileName(wording.PlayersFile(players))
	download(name, "application/json", content)
	p.report(true, text.Count(len(players), "{$count} player is being downloaded as {$file}.",
		"{$count} players are being downloaded as {$file}.", text.Verbatim(name)))
}

func (p *playersPage) importFile(name, content string) error {
	arrivals, undo, err := p.players.Import(content)
	if err == nil && p.made(undo, nil, "Undo the import") {
		summary, lines := wording.Arrivals(name, arrivals, p.games)
		p.report(true, summary, lines...)
	}
	return err
}
