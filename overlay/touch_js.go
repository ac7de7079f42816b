package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/controls"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
)

// touchButtons are the controls under the thumbs.
type touchButtons struct {
	*overlay
	session *engine.Session
	buttons []*touchButton
}

type touchButton struct {
	element
	feed.Fingers
	action engine.Action
}

func newTouchButtons(o *overlay, session *engine.Session) *touchButtons {
	t := &touchButtons{overlay: o, session: session}
	for _, button := range findAll("[data-touch]") {
		t.hear(button)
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
		for _, area := range findAll(".thumb, [data-do=pause]") {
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
	t.arcade.flag("data-touch-controls", mode == store.TouchOn || mode == store.TouchAuto && byTouch)
	t.session.SetKeyLabels(func(action engine.Action) string { return t.page.Words.Say(t.label(action)) })
}

func (t *touchButtons) hear(e element) {
	action := e.action("data-touch")
	button := &touchButton{element: e, action: action}
	t.buttons = append(t.buttons, button)

	t.on(e, "pointerdown", func(event js.Value) {
		button.Down(event.Get("pointerId").Int())
		button.flag("data-held", true)
		t.session.Controls.Press(action, timeOf(event))
	})
	lift := func(event js.Value) {
		if button.Up(event.Get("pointerId").Int(), timeOf(event)) {
			button.flag("data-held", button.Held())
			t.session.Controls.Release(action, timeOf(event))
		}
	}
	t.on(e, "pointerleave", lift)
	// A pause hides the button, so its finger may come up anywhere.
	t.on(document(), "pointerup", lift)
	t.on(document(), "pointercancel", lift)
	// Screen readers and switch controls send a click and nothing else.
	t.on(e, "click", func(event js.Value) {
		if event.Get("detail").Int() == 0 || !button.Caused(timeOf(event)) {
			t.session.Controls.Press(action, timeOf(event))
			t.session.Controls.Release(action, timeOf(event))
		}
	})
}

// holdWhatIsDown is for when play resumes with a finger still on a button.
func (t *touchButtons) holdWhatIsDown() {
	for _, button := range t.buttons {
		for range button.Count() {
			t.session.Controls.Hold(button.action)
		}
	}
}
