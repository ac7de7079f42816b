package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser/internal/address"
	"github.com/boxingarcade/boxingarcade/engine/browser/internal/controls"
	"github.com/boxingarcade/boxingarcade/engine/browser/internal/hosted"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// Page is the document's settings, records, sound and input, with or without
// a game.
type Page struct {
	window, document js.Value
	host             host
	address          address.Options

	store    *store.Store
	hosted   *hosted.Storage // nil unless the host stands in for localStorage
	settings store.Settings
	trouble  storageTrouble

	persisted js.Value // the promise of the browser's answer, once it has been asked

	audio    *audio
	controls *controls.Router
	layout   js.Value // the keyboard's layout map, if the browser has one
	clicked  js.Value // what a click left focused, until focus moves
	pads     pads
	device   Device
	frames   frames

	session      *engine.Session // nil without a game
	forTwo       bool            // the game has a second player
	stopped      bool            // the Session has had a fatal fault
	sessionLevel engine.Level
	playSurface  js.Value
	stage        stage

	notices  [noticeCount]string
	onNotice []func(Notice, string)
	onChange []func()
	onMenu   func(MenuMove)
}

// Open sets the page up. Call it once, from main and not from a callback: it
// waits a little for a host's stored data.
func Open() *Page {
	p := &Page{window: js.Global(), document: js.Global().Get("document"), onMenu: func(MenuMove) {}}
	p.host = findHost(p)
	p.audio = newAudio(p)
	p.controls = controls.NewRouter(func(move controls.Move) { p.onMenu(MenuMove(move)) })
	p.readAddress()
	p.openStore()
	p.prepareFrames()
	p.followHost()
	p.hearKeys()
	p.hearPads()
	p.hearPointers()
	return p
}

// Settings returns the settings in force.
func (p *Page) Settings() store.Settings { return p.settings }

// SetSettings applies settings to the sound, the controls and the Session,
// saves them, and calls the OnChange listeners.
func (p *Page) SetSettings(settings store.Settings) {
	p.trouble.settings = p.store.SaveSettings(settings)
	p.showStorageTrouble()
	p.apply(settings)
}

// DefaultSettings returns the settings of a player who has chosen nothing,
// in this browser.
func (p *Page) DefaultSettings() store.Settings { return store.DefaultSettings(p.preferences()) }

// Level returns the difficulty of the next run: the address's until the
// player chooses, and otherwise the one last chosen.
func (p *Page) Level() engine.Level {
	if p.address.HasLevel {
		return p.address.Level
	}
	return p.settings.Level
}

// SetLevel chooses the difficulty of the next run, and remembers it.
func (p *Page) SetLevel(level engine.Level) {
	p.address.HasLevel = false
	settings := p.settings
	settings.Level = level
	p.SetSettings(settings)
}

// Records reads a game's records afresh.
func (p *Page) Records(game string) store.Records {
	records, _ := p.store.Records(game) // the notice has the cause already
	return records
}

// OnChange adds a listener for any change in the settings, the records, the
// labels or the device, including those made in another tab.
func (p *Page) OnChange(listener func()) { p.onChange = append(p.onChange, listener) }

// OnNotice adds a listener for what the page should show on each subject: a
// sentence, or "" for nothing any more. It is told at once of those standing.
func (p *Page) OnNotice(listener func(subject Notice, text string)) {
	p.onNotice = append(p.onNotice, listener)
	for subject, text := range p.notices {
		if text != "" {
			listener(Notice(subject), text)
		}
	}
}

// OnMenu sets what a pad does outside play.
func (p *Page) OnMenu(listener func(MenuMove)) { p.onMenu = listener }

// Device returns the device that was used last.
func (p *Page) Device() Device { return p.device }

// Label names the first input bound to an action: a button if a pad was used
// last, or is that player's of two, and otherwise a key.
func (p *Page) Label(action engine.Action) string {
	inputs := p.keys().Inputs(action)
	if pad, has := p.padOf(action); has {
		if action == engine.Start {
			action = engine.Pause
		}
		inputs = append(p.bindingsOf(pad).Inputs(action.First()), inputs...)
	}
	if len(inputs) == 0 {
		return ""
	}
	return p.InputLabel(inputs[0])
}

// keys returns the keyboard's bindings. Two players share it until one has a pad.
func (p *Page) keys() store.Bindings {
	if p.forTwo && p.pads.connected == 0 {
		return p.settings.SharedKeys
	}
	return p.settings.Keys
}

// InputLabel names a key, as the player's layout prints it, or a pad button.
func (p *Page) InputLabel(input store.Input) string { return input.Label(p.printedOn(input)) }

// Capture hands the next key, or the next button if device is Pad, to done,
// and to nothing else. A part of [Page.OtherPad] comes once it is let go.
// It gives "" if the player backs out: with Tab, by
// leaving the window, or with the other device. done is called once, unless
// cancel or another Capture comes first.
func (p *Page) Capture(device Device, done func(store.Input)) (cancel func()) {
	return p.controls.Capture(device == Pad, done)
}

// Play sounds one cue, at the player's volumes.
func (p *Page) Play(playback engine.Playback) { p.audio.play(playback) }

// Crowd sets the crowd's loudness; 0 is silence.
func (p *Page) Crowd(level engine.Percent) { p.audio.setCrowd(level) }

// Listen adds an event listener, under Guard, for the life of the page.
func (p *Page) Listen(target js.Value, event string, listener func(event js.Value)) {
	target.Call("addEventListener", event, p.callback(listener))
}

// Guard runs work so that a panic in it is logged, and counted against the
// Session, and does not end the program. Every callback from the browser
// needs it.
func (p *Page) Guard(work func()) {
	defer logPanic()
	if p.session != nil && !p.stopped {
		defer p.session.Recover()
	}
	work()
}

// callback makes a function for the browser to call with up to one argument.
func (p *Page) callback(listener func(js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		p.Guard(func() { listener(firstOf(args)) })
		return nil
	})
}

func (p *Page) apply(settings store.Settings) {
	p.settings = settings
	p.audio.configure(settings)
	p.controls.Bind(p.keys(), settings.Pad)
	for _, pad := range p.pads.others {
		pad.Bind(settings)
	}
	if p.session != nil {
		p.session.SetAssists(settings.Assists)
		p.session.Stage.SetAvatar(settings.Avatar)
	}
	p.changed()
}

func (p *Page) changed() {
	p.updateSession()
	for _, listener := range p.onChange {
		listener()
	}
}

func (p *Page) useDevice(device Device) {
	if device != p.device {
		p.device = device
		p.changed()
	}
}

func (p *Page) notify(subject Notice, text string) {
	if p.notices[subject] == text {
		return
	}
	p.notices[subject] = text
	for _, listener := range p.onNotice {
		listener(subject, text)
	}
}

func (p *Page) readAddress() {
	query := p.window.Get("URLSearchParams").New(p.window.Get("location").Get("search"))
	p.address = address.Read(Characters, func(name string) (string, bool) {
		value := query.Call("get", name)
		return value.String(), !value.IsNull()
	})
	p.notify(NoticeAddress, p.address.Note)
}
