package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

// overlay is what every kind of page has.
type overlay struct {
	page      *browser.Page
	arcade    element
	announcer *announcer
	// back is what a pad's back button does.
	back func()
}

// Start brings the document to life, as whichever page it is: a game, the
// settings, the records, a lesson in sounds, or the player's boxer, whom
// portrait draws. It returns at once; the program must then be kept running.
func Start(page *browser.Page, games []engine.Definition, portrait engine.Definition) {
	o := &overlay{page: page, arcade: find("#arcade"), announcer: newAnnouncer(page)}
	o.back = leavePage
	o.showSettings()
	page.OnChange(o.showSettings)
	page.OnMenu(o.moveInMenu)
	o.voiceControls()

	switch o.arcade.GetAttribute("data-page") {
	case "game":
		def := gameNamed(games, o.arcade.GetAttribute("data-game"))
		if o.arcade.HasAttribute("data-versus") {
			def = *def.Versus
		}
		o.startGame(def)
		o.showSettings() // the game decides whose keys are whose
	case "settings":
		o.startSettings()
		o.finishLoading()
	case "boxer":
		o.startBoxer(portrait)
		o.finishLoading()
	case "records":
		o.startRecords(games)
		o.finishLoading()
	case "sounds":
		o.startSounds(games)
		o.finishLoading()
	}
	o.followHost()
	page.OnNotice(o.showNotice)
}

func gameNamed(games []engine.Definition, name string) engine.Definition {
	for _, def := range games {
		if def.Name == name {
			return def
		}
	}
	panic("this program has no game called " + name)
}

// finishLoading is for the pages that have no Session to say so.
func (o *overlay) finishLoading() {
	o.arcade.SetAttribute("data-state", engine.Ready.String())
	if focused().TagName() == "BODY" {
		o.arcade.find(".poster").focus()
	}
}

// showSettings passes the player's choices to the style sheets and the hints.
func (o *overlay) showSettings() {
	settings, root := o.page.Settings(), find("html")
	root.flag("data-contrast", settings.HighContrast)
	root.flag("data-captions", settings.Captions)
	root.flag("data-still", settings.NoShake)
	root.flag("data-by-pad", o.page.Device() == browser.Pad)
	for _, key := range findAll("kbd[data-key]") {
		key.SetTextContent(o.label(key.action("data-key")))
	}
}

// label names what to press for an action: its touch button, if those are in
// use, and otherwise its key or pad button.
func (o *overlay) label(action engine.Action) string {
	if o.page.Device() == browser.Touch && o.page.Settings().Touch != store.TouchOff {
		if buttons := findAll(`[data-touch="` + action.String() + `"]`); len(buttons) > 0 {
			return buttons[0].TextContent()
		}
	}
	return o.page.Label(action)
}

func (o *overlay) showNotice(subject browser.Notice, text string) {
	notice := find([...]string{
		browser.NoticeStorage: "#storage-notice",
		browser.NoticeAudio:   "#audio-notice",
		browser.NoticeAddress: "#address-notice",
		browser.NoticePad:     "#pad-notice",
	}[subject])
	notice.SetTextContent(text)
	notice.show(text != "")
	o.announcer.say(text)
}

// on adds a listener for the life of the page.
func (o *overlay) on(target element, event string, listener func(event js.Value)) {
	o.page.Listen(target.Value, event, listener)
}

// onClick makes every element that matches do one thing.
func (o *overlay) onClick(selector string, do func()) {
	for _, target := range findAll(selector) {
		o.on(target, "click", func(js.Value) { do() })
	}
}

// callback wraps work for a timer. It lasts as long as the page.
func callback(page *browser.Page, work func()) js.Func {
	return js.FuncOf(func(js.Value, []js.Value) any {
		page.Guard(work)
		return nil
	})
}
