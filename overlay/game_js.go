package overlay

import (
	"cmp"
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
	"github.com/boxingarcade/boxingarcade/overlay/internal/browser"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// gamePage shows one game's Session.
type gamePage struct {
	*overlay
	def     engine.Definition
	session *engine.Session

	play, surface element // the outer and inner applications
	count         element
	countText     liveText
	touch         *touchButtons
	log           feed.Log

	ready  *readyScreen
	result *resultScreen
	corner *corner
	sheet  *sheet

	inspector inspector
}

func startGame(o *overlay, def engine.Definition) {
	g := &gamePage{
		overlay: o, def: def,
		play: find("#play"), surface: find("#surface"), count: find("#count"),
		result: newResultScreen(o, def),
	}
	g.countText = newLiveText(g.count)
	shapeArena(def)

	if c, set := scoreToBeat(g.page, g.def); set {
		def = challenge.Chase(def, c)
	}

	g.session = o.page.Mount(browser.Game{
		Definition:  def,
		InCareer:    o.step != nil,
		Canvas:      find("#stage").Value,
		PlaySurface: g.surface.Value,
		Output: engine.Platform{
			Bookmarks:    o.bookmarks(def),
			StateChanged: g.showState,
			Countdown:    g.showCount,
			GoOn:         g.result.next.takeOnStart,
			Replaying:    g.result.showReplaying,
			WriteHUD:     newHUD(def).write,
			WriteCaption: newCaptions().write,
			Log:          g.log.Cue,
			Say:          g.say,
			Inspect:      g.inspector.show,
			Marked:       g.inspector.mark,
			Now:          now,
			Repeat:       o.announcer.repeat,
		},
		Progressed: g.rememberDaily,
		Finished:   g.finished,
		Failed:     g.showFailure,
	})
	if !def.ForTwo() {
		startGestures(o, def, g.session)
	}
	offerFullScreen(o)
	g.touch, g.corner = newTouchButtons(o, g.session), newCorner(g)
	if g.result.stepAfter == nil {
		g.result.stepAfter = g.corner.nextStep
	}
	o.back = g.goBack
	g.onClick("[data-do=start]", func() { g.session.Start() })
	g.onClick("#afresh", func() { g.session.StartAfresh() })
	g.onClick("[data-do=resume]", g.session.Resume)
	g.onClick("[data-do=quit]", g.session.Quit)
	g.onClick("#take-over", func() { g.session.TakeOver() })
	g.onClick("#replay", g.toggleReplay)
	g.ready, g.sheet = newReadyScreen(o, g.def, g.session), newSheet(o)
	g.inspector.start(g)
	offerValues(g)
	o.page.Begin()
}

// shapeArena tells the style sheet the shape of the stage, and of its closeup.
func shapeArena(def engine.Definition) {
	stage := def.StageSize()
	set := func(property string, width int) {
		ratio := strconv.FormatFloat(float64(width)/float64(stage.Height), 'f', 6, 64)
		find("#arena").Get("style").Call("setProperty", property, ratio)
	}
	set("--ratio", stage.Width)
	set("--closeup-ratio", cmp.Or(def.Closeup, stage.Width))
}

// showState changes screen and moves focus. The order matters to screen
// readers: they leave focus mode only if the application becomes inert
// straight after focus has left it.
func (g *gamePage) showState(state engine.State) {
	g.sheet.hide()
	g.arcade.SetAttribute("data-state", state.String())
	g.arcade.flag("data-live", state.Live())
	g.arcade.flag("data-taken-over", g.session.Result().TakenOver)
	if state.Live() {
		if g.play.HasAttribute("inert") {
			g.touch.show()
			g.touch.holdWhatIsDown()
			g.announcer.hush()
			g.play.flag("inert", false)
			js.Global().Call("scrollTo", 0, 0)
		}
		g.surface.focus()
		return
	}

	heading := find("#result-title")
	switch state {
	case engine.Ready:
		g.ready.showRecords()
		heading = find("#intro-title")
	case engine.Paused:
		g.showLog()
		heading = find("#paused-title")
	default:
		g.result.shownAt = now()
	}
	if !g.play.HasAttribute("inert") {
		placeCaretAbove(heading)
	}
	heading.focus()
	g.play.flag("inert", true)
	g.announcer.speech.Remember(describe(heading).Spoken(g.page.Words))
}

// placeCaretAbove puts the caret in the line over a screen's heading. Orca is
// silent about the first move out of an application, so the caret makes that
// move, and the focus is then heard.
func placeCaretAbove(heading element) {
	screen, _ := heading.within(".screen")
	text := screen.find("[data-caret]").Get("lastChild")
	js.Global().Call("getSelection").Call("collapse", text, 0)
}

func (g *gamePage) showCount(number int) {
	g.countText.set(strconv.Itoa(number))
	// The style sheet starts its animation afresh whenever this changes.
	g.count.SetAttribute("data-beat", strconv.Itoa(number%2))
}

func (g *gamePage) say(words string) {
	if g.session.State().Live() {
		g.log.Add(words)
	}
	g.announcer.relay(words)
}

func (g *gamePage) finished(result engine.Result, saved store.Saved) {
	g.log = feed.Log{}
	g.rememberDaily(result)
	if result.Outcome != engine.Unfinished {
		g.corner.note(result)
		g.result.show(result, saved)
	} else if g.practising() {
		g.ready.showPractised(result.Review)
	}
}

func (g *gamePage) goBack() {
	switch state := g.session.State(); {
	case g.arcade.HasAttribute("data-settings"):
		g.sheet.close()
	case state == engine.Paused:
		g.session.Resume()
	case state.Over():
		g.session.Quit()
	default:
		leavePage()
	}
}

// scoreToBeat returns the address's challenge. Two players have no score.
func scoreToBeat(page *browser.Page, def engine.Definition) (address.Challenge, bool) {
	return page.Address.Challenge, page.Address.HasChallenge && !def.ForTwo()
}

// rememberDaily lets the lobby show that a run beat the daily challenge.
func (g *gamePage) rememberDaily(result engine.Result) {
	if c, set := scoreToBeat(g.page, g.def); set && challenge.BeatsDaily(c, result) {
		g.page.Storage.SaveDaily(c.Daily, g.def.Name, result)
	}
}

// toggleReplay leaves the focus where Enter does what the screen says.
func (g *gamePage) toggleReplay() {
	g.session.ToggleReplay()
	find("#result .primary").Call("focus", map[string]any{"preventScroll": true})
}

func (g *gamePage) showLog() {
	list := find("#log")
	list.empty()
	for _, line := range g.log.Lines() {
		g.add(list, "li", line)
	}
}

func (g *gamePage) showFailure(cause string) {
	message := wording.Failure(cause)
	g.sheet.hide()
	g.back = leavePage
	g.arcade.SetAttribute("data-error", "fault")
	g.write(find("#failure-cause"), message)
	find("#failure").show(true)
	heading := find("#failure-title")
	g.write(heading, "The game has stopped")
	heading.focus()
	g.play.flag("inert", true)
	g.announcer.say(message)
}
