package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// touchButtons are the controls under the thumbs, or in a row for a mouse.
type touchButtons struct {
	*overlay
	session *engine.Session
	buttons []*touchButton
	// sliding has the pointers that went down on a button, and may move to another.
	sliding map[int]bool
}

var guardSigns = map[engine.Action]string{engine.GuardHigh: "▲", engine.GuardLow: "▼"}

type touchButton struct {
	element
	feed.Fingers
	action engine.Action
}

func newTouchButtons(o *overlay, session *engine.Session) *touchButtons {
	t := &touchButtons{overlay: o, session: session, sliding: map[int]bool{}}
	for _, button := range findAll("[data-touch]") {
		t.hear(button)
	}
	o.on(document(), "pointermove", t.slide)
	// A pause hides the buttons, so a finger may come up anywhere.
	for _, event := range []string{"pointerup", "pointercancel"} {
		o.on(document(), event, func(event js.Value) {
			t.moveTo(js.Null(), event)
			delete(t.sliding, fingerOf(event))
		})
	}
	// Only this keeps an iPhone's magnifier away from a quick second tap.
	for _, area := range findAll("#surface, .thumb, #gestures") {
		o.on(area, "touchstart", func(event js.Value) { event.Call("preventDefault") })
	}
	// A second finger gets no click, so pausing cannot wait for one.
	for _, event := range []string{"pointerdown", "click"} {
		o.on(find("[data-do=pause]"), event, func(js.Value) { session.Pause() })
	}
	// Nor can resuming, with a thumb still on a guard.
	o.on(find("[data-do=resume]"), "pointerup", func(event js.Value) {
		if !event.Get("isPrimary").Bool() {
			session.Resume()
		}
	})
	// Keys stay with the play surface, and a long press brings up no menu.
	for _, event := range []string{"mousedown", "contextmenu"} {
		for _, area := range findAll(".thumb, [data-do=pause], #gestures") {
			o.on(area, event, func(event js.Value) { event.Call("preventDefault") })
		}
	}
	t.show()
	o.page.OnChange(t.show)
	return t
}

func (t *touchButtons) show() {
	mode, byTouch := t.page.Settings().Touch, t.page.Devices.Last() == controls.Touch
	t.arcade.flag("data-by-touch", byTouch)
	underThumbs := !t.gestures.inUse() && (mode == store.TouchOn || mode == store.TouchAuto && byTouch)
	t.arcade.flag("data-touch-controls", underThumbs)
	t.arcade.flag("data-mouse-controls", mode == store.TouchAuto && t.page.Devices.ByMouse())
	t.session.SetKeyLabels(t.spoken)
	t.session.SetStageKeyLabels(t.lettered)
}

func (t *touchButtons) spoken(action engine.Action) string { return t.page.Words.Say(t.label(action)) }

// lettered gives a guard's sign, since a hint about a guard has its name already.
func (t *touchButtons) lettered(action engine.Action) string {
	if sign := guardSigns[action.First()]; sign != "" {
		if _, inUse := t.touchButtonFor(action); inUse {
			return sign
		}
	}
	return t.spoken(action)
}

func (t *touchButtons) hear(e element) {
	action := e.action("data-touch")
	button := &touchButton{element: e, action: action}
	t.buttons = append(t.buttons, button)

	t.on(e, "pointerdown", func(event js.Value) {
		t.sliding[fingerOf(event)] = true
		t.moveTo(e.Value, event)
	})
	// Screen readers and switch controls send a click and nothing else.
	t.on(e, "click", func(event js.Value) {
		if event.Get("detail").Int() == 0 || !button.Caused(timeOf(event)) {
			t.session.Controls.Press(action, timeOf(event))
			t.session.Controls.Release(action, timeOf(event))
		}
	})
}

func (t *touchButtons) slide(event js.Value) {
	if !t.sliding[fingerOf(event)] || !t.session.State().Live() {
		return
	}
	x, y := placeOf(event)
	t.moveTo(document().Call("elementFromPoint", x, y), event)
}

// moveTo puts an event's pointer on the button that is under it, and on no other.
func (t *touchButtons) moveTo(under, event js.Value) {
	finger, at := fingerOf(event), timeOf(event)
	for _, button := range t.buttons {
		switch on := button.Call("contains", under).Bool(); {
		case on && button.Down(finger):
			t.session.Controls.Press(button.action, at)
		case !on && button.Up(finger, at):
			t.session.Controls.Release(button.action, at)
		default:
			continue
		}
		button.flag("data-held", button.Held())
	}
}

// holdWhatIsDown is for when play resumes with a finger still on a button.
func (t *touchButtons) holdWhatIsDown() {
	for _, button := range t.buttons {
		for range button.Count() {
			t.session.Controls.Hold(button.action)
		}
	}
}
