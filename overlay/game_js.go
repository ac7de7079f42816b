package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser"
	"github.com/boxingarcade/boxingarcade/engine/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/challenge"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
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
	resultAt      float64 // when the result appeared
	sheetOpener   element // the button to go back to from the settings
}

func (o *overlay) startGame(def engine.Definition) {
	g := &gamePage{
		overlay: o, def: def,
		play: find("#play"), surface: find("#surface"), count: find("#count"),
	}
	g.countText = newLiveText(g.count)
	stage := def.StageSize()
	ratio := strconv.FormatFloat(float64(stage.Width)/float64(stage.Height), 'f', 6, 64)
	find("#arena").Get("style").Call("setProperty", "--ratio", ratio)

	if c, set := g.scoreToBeat(); set {
		def = challenge.Chase(def, c)
	}

	g.session = o.page.Mount(browser.Game{
		Definition:  def,
		Canvas:      find("#stage").Value,
		PlaySurface: g.surface.Value,
		Output: engine.Platform{
			StateChanged: g.showState,
			Countdown:    g.showCount,
			Replaying:    g.showReplaying,
			WriteHUD:     newHUD(def).write,
			WriteCaption: newCaptions().write,
			Log:          g.log.Cue,
			Say:          g.say,
			Inspect:      newLiveText(find("#notes")).set,
			Now:          now,
			Repeat:       o.announcer.repeat,
		},
		Progressed: g.rememberDaily,
		Finished:   g.finished,
		Failed:     g.showFailure,
	})
	g.touch = newTouchButtons(o, g.session)
	o.back = g.goBack
	g.hearButtons()
	g.startReady()
	g.startSheet()
	g.startSharing()
	g.startInspector()
	o.page.Begin()
}

func (g *gamePage) hearButtons() {
	g.onClick("[data-do=start]", func() { g.session.Start() })
	g.onClick("[data-do=resume]", g.session.Resume)
	g.onClick("[data-do=quit]", g.session.Quit)
	g.onClick("#replay", g.toggleReplay)
	for _, link := range findAll("#result [data-home]") {
		g.on(link, "click", func(event js.Value) {
			if g.resultLocked() {
				event.Call("preventDefault")
			}
		})
	}
}

// resultLocked reports whether a press may be a last punch. The Session ignores
// one that lands on its own buttons, and the result's others must too.
func (g *gamePage) resultLocked() bool {
	const resultLock = 700 // milliseconds
	return now()-g.resultAt < resultLock
}

// showState changes screen and moves focus. The order matters to screen
// readers: they leave focus mode only if the application becomes inert
// straight after focus has left it.
func (g *gamePage) showState(state engine.State) {
	g.hideSheet()
	g.arcade.SetAttribute("data-state", state.String())
	if state.Live() {
		if g.play.HasAttribute("inert") {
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
		g.showRecords()
		heading = find("#intro-title")
	case engine.Paused:
		g.showLog()
		heading = find("#paused-title")
	default:
		g.resultAt = now()
	}
	if !g.play.HasAttribute("inert") {
		placeCaretAbove(heading)
	}
	heading.focus()
	g.play.flag("inert", true)
	g.announcer.speech.Remember(describe(heading).Spoken())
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

func (g *gamePage) say(text string) {
	if g.session.State().Live() {
		g.log.Add(text)
	}
	g.announcer.say(text)
}

func (g *gamePage) finished(result engine.Result, saved store.Saved) {
	g.log = feed.Log{}
	g.rememberDaily(result)
	if result.Outcome != engine.Unfinished {
		g.showResult(result, saved)
	}
}

func (g *gamePage) goBack() {
	switch state := g.session.State(); {
	case g.arcade.HasAttribute("data-settings"):
		g.closeSheet()
	case state == engine.Paused:
		g.session.Resume()
	case state.Over():
		g.session.Quit()
	default:
		leavePage()
	}
}
