package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/campaign"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/gesture"
	"github.com/boxingarcade/boxingarcade/overlay/internal/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
	"github.com/boxingarcade/boxingarcade/overlay/internal/language"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// overlay is what every kind of page has.
type overlay struct {
	page      *browser.Page
	games     []engine.Definition
	arcade    element
	announcer *announcer
	gestures  *gestureLayer // nil on a page without them
	// back is what a pad's back button does.
	back func()

	career campaign.Campaign // nil on a site that has none
	step   campaign.Step     // nil unless the page is playing one
}

// Start brings the document to life, as whichever page it is: a game, the
// settings, the records, a lesson in sounds, or the player's boxer, whom
// portrait draws. career may be nil.
//
// Call it once, from main. When it returns, the program must be kept running.
func Start(games []engine.Definition, portrait engine.Definition, career campaign.Campaign) {
	page := browser.Open(language.OfPage())
	o := &overlay{page: page, games: games, career: career, arcade: find("#arcade"), announcer: newAnnouncer(page)}
	o.back = leavePage
	o.showSettings()
	page.OnChange(o.showSettings)
	o.showPlayer()
	page.OnChange(o.showPlayer)
	page.Devices.OnMenu = o.moveInMenu
	voiceControls(o)

	if o.practising() {
		rehearsed := gameNamed(o.withBout(games), o.arcade.GetAttribute("data-practice"))
		games = []engine.Definition{rehearsed.Practice()}
		page.Address.HasChallenge = false // it belongs to the game, and is only passing through
	}
	switch o.arcade.GetAttribute("data-page") {
	case "career":
		startCareer(o)
		o.finishLoading()
	case "game":
		if startCareerStep(o) {
			break
		}
		def := gameNamed(games, o.arcade.GetAttribute("data-game"))
		if o.arcade.HasAttribute("data-versus") {
			def = *def.Versus
		}
		startGame(o, def)
		o.showSettings() // the game decides whose keys are whose
	case "settings":
		startSettings(o)
		o.finishLoading()
	case "boxer":
		startBoxer(o, portrait)
		o.finishLoading()
	case "records":
		startRecords(o, games)
		o.finishLoading()
	case "players":
		startPlayers(o, games)
		o.finishLoading()
	case "sounds":
		startSounds(o, o.withBout(games))
		o.finishLoading()
	}
	followHost(o)
	page.Notices.ShowWith(o.showNotice)
}

// practising reports whether the page belongs to a game's [engine.Definition.Practice].
func (o *overlay) practising() bool { return o.arcade.HasAttribute("data-practice") }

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
	root.flag("data-by-pad", o.page.Devices.Last() == controls.Pad)
	for _, key := range findAll("kbd[data-key]") {
		o.showKey(key, key.action("data-key"))
	}
}

// showKey fills in a hint. The style sheet draws a touch button's sign in place of its name.
func (o *overlay) showKey(key element, action engine.Action) {
	label := o.label(action)
	_, onButton := o.touchButtonFor(action)
	if key.flag("data-sign", onButton); onButton {
		label = text.Fill("the {$name} button", label)
	}
	o.write(key, label)
}

// label names what to press for an action: its gesture or its touch button, if
// those are in use, and otherwise its key or pad button.
func (o *overlay) label(action engine.Action) string {
	if o.gestures.inUse() {
		if made := o.gestures.scheme.Of(action); made.Kind != gesture.None {
			return made.Label()
		}
	}
	if button, inUse := o.touchButtonFor(action); inUse {
		return text.Verbatim(button.TextContent())
	}
	return o.page.Devices.Label(action)
}

func (o *overlay) touchButtonFor(action engine.Action) (_ element, inUse bool) {
	if o.page.Devices.Last() == controls.Touch && o.page.Settings().Touch != store.TouchOff && !o.gestures.inUse() {
		if buttons := findAll(`[data-touch="` + action.String() + `"] > span`); len(buttons) > 0 {
			return buttons[0], true
		}
	}
	return element{}, false
}

func (o *overlay) showNotice(subject browser.Notice, message string) {
	notice := find([...]string{
		browser.NoticeStorage: "#storage-notice",
		browser.NoticeAudio:   "#audio-notice",
		browser.NoticeAddress: "#address-notice",
		browser.NoticePad:     "#pad-notice",
	}[subject])
	o.writeOrHide(notice, message)
	o.announcer.say(message)
}

// on adds a listener for the life of the page.
func (o *overlay) on(target element, event string, listener func(event js.Value)) {
	o.page.Events.Listen(target.Value, event, listener)
}

// onClick makes every element that matches do one thing.
func (o *overlay) onClick(selector string, do func()) {
	for _, target := range findAll(selector) {
		o.on(target, "click", func(js.Value) { do() })
	}
}

func (o *overlay) showFigures(list element, figures []wording.Figure) {
	list.empty()
	for _, figure := range figures {
		row := o.add(list, "div", "")
		o.add(row, "dt", figure.Label)
		value := o.add(row, "dd", text.Fill("{$value} ", figure.Value))
		if figure.New {
			o.add(value, "strong", "New record")
		}
	}
}

// showTip writes a review's tip. Its keys are marked like any other hint's, so
// they follow the bindings and the device.
func (o *overlay) showTip(place element, tip string) {
	place.empty()
	place.show(tip != "")
	for _, piece := range wording.Pieces(tip) {
		o.add(place, "span", text.Verbatim(piece.Words))
		if piece.Key != engine.NoAction {
			key := o.add(place, "kbd", "")
			o.showKey(key, piece.Key)
			key.SetAttribute("data-key", piece.Key.String())
			key.SetAttribute("translate", "no")
		}
	}
}
