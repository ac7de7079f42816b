package overlay

import (
	"strconv"
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/gesture"
	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
	"github.com/boxingarcade/boxingarcade/overlay/internal/form"
	"github.com/boxingarcade/boxingarcade/overlay/internal/wording"
)

// stillFor is how many milliseconds the fingers must rest after play, before
// they work a screen. A last flurry of jabs would be a double tap.
const stillFor = 900

// gestureLayer lies over the whole of a game's page while gestures are on. The
// screen reader is suspended then, so it works the screens as well as the game.
type gestureLayer struct {
	*overlay
	session *engine.Session
	layer   element
	scheme  gesture.Scheme
	reader  gesture.Reader
	lesson  *gesture.Lesson // nil outside one

	held      map[int][]engine.Action // by finger
	touchedAt float64
	flurry    bool // the fingers have not rested since play
}

func startGestures(o *overlay, def engine.Definition, session *engine.Session) {
	g := &gestureLayer{
		overlay: o, session: session, layer: find("#gestures"),
		scheme: gesture.For(def.Controls), held: map[int][]engine.Action{},
	}
	o.gestures, o.announcer.byGestures, g.reader.On = g, g.inUse, g.obey
	o.on(g.layer, "pointerdown", g.down)
	o.on(g.layer, "pointermove", g.move)
	o.on(g.layer, "pointerup", func(event js.Value) {
		g.move(event)
		g.reader.Up(fingerOf(event), timeOf(event))
		g.letGo(event)
	})
	o.on(g.layer, "pointercancel", g.letGo)
	o.on(find("#by-gestures"), "change", func(event js.Value) { g.turn(targetOf(event).checked()) })
	o.onClick("#leave-gestures", func() { g.turn(false) })
	o.onClick("#learn-gestures", func() { g.teach("") })
	g.show()
	o.page.OnChange(g.show)
}

// inUse is false for a player who has taken up a keyboard or a pad, and on a page with no layer.
func (g *gestureLayer) inUse() bool {
	return g != nil && g.page.Settings().Gestures && g.page.Devices.Last() == controls.Touch
}

func (g *gestureLayer) show() {
	find("#by-gestures").check(g.page.Settings().Gestures)
	g.arcade.flag("data-gestures", g.inUse())
	if !g.inUse() {
		g.endLesson()
	}
}

func (g *gestureLayer) turn(on bool) {
	if !on {
		g.announcer.say("Gestures are off. Turn your screen reader on again.")
		g.announcer.deliver() // while there is still a voice
	}
	g.page.SetSettings(form.With(g.page.Settings(), form.Gestures, strconv.FormatBool(on)))
	if g.inUse() {
		// Once the switch has been read out, or that would cut the lesson short.
		g.page.Events.After(0, func() { g.teach(text.Verbatim(wording.Sentences(wordsOf("suspend-reader")))) })
	}
}

func (g *gestureLayer) teach(preamble string) {
	var first string
	g.lesson, first = g.scheme.Teach()
	g.writeOrHide(find("#gesture-lesson"), first)
	g.announcer.say(text.Join(preamble, first))
}

func (g *gestureLayer) endLesson() {
	g.lesson = nil
	find("#gesture-lesson").show(false)
}

func (g *gestureLayer) down(event js.Value) {
	finger, at := fingerOf(event), timeOf(event)
	x, y := placeOf(event)
	g.flurry = g.session.State().Live() || g.flurry && at-g.touchedAt < stillFor
	g.touchedAt = at
	zone := g.scheme.ZoneAt(x/g.layer.Get("clientWidth").Float(), y/g.layer.Get("clientHeight").Float())
	g.reader.Down(finger, zone, x, y, at)
	g.page.Events.After(gesture.HoldTime, func() { g.reader.Wait(finger, at) })
}

func (g *gestureLayer) move(event js.Value) {
	x, y := placeOf(event)
	g.reader.Move(fingerOf(event), x, y, timeOf(event))
}

func (g *gestureLayer) letGo(event js.Value) {
	finger := fingerOf(event)
	g.reader.Cancel(finger)
	for _, action := range g.held[finger] {
		g.session.Controls.Release(action, timeOf(event))
	}
	delete(g.held, finger)
}

func (g *gestureLayer) obey(made gesture.Gesture, finger int, at float64) {
	switch {
	case g.session.State().Live():
		g.endLesson()
		for _, action := range g.scheme.Actions(made) {
			g.session.Controls.Press(action, at)
			g.held[finger] = append(g.held[finger], action)
		}
	case g.lesson != nil:
		g.answer(made)
	case !g.flurry:
		g.workScreen(made.Kind)
	}
}

func (g *gestureLayer) answer(made gesture.Gesture) {
	answer := g.lesson.Try(made)
	if answer == "" {
		return
	}
	g.write(find("#gesture-lesson"), answer)
	if g.lesson.Over() {
		g.endLesson()
		find("#start").focus()
	}
	g.announcer.say(answer)
}

// workScreen follows the phones' own screen readers.
func (g *gestureLayer) workScreen(made gesture.Kind) {
	switch made {
	case gesture.SwipeRight:
		g.moveInMenu(controls.Next)
	case gesture.SwipeLeft:
		g.moveInMenu(controls.Previous)
	case gesture.SwipeUp:
		g.moveInMenu(controls.Right)
	case gesture.SwipeDown:
		g.moveInMenu(controls.Left)
	case gesture.DoubleTap:
		g.moveInMenu(controls.Activate)
	case gesture.Hold:
		g.announcer.repeat()
	case gesture.TwoFingerHold:
		if g.session.State() != engine.Ready { // the lobby has no gestures to go back to
			g.back()
		}
	}
}
