package overlay

import "syscall/js"

// sheet lets the settings cover Ready or Paused, leaving the state as it
// is. The sheet is no modal dialog, since that would silence the announcer.
type sheet struct {
	*overlay
	opener element // the button to go back to
}

func newSheet(o *overlay) *sheet {
	s := &sheet{overlay: o}
	startSettings(o)
	for _, button := range findAll("[data-do=open-settings]") {
		s.on(button, "click", func(js.Value) { s.open(button) })
	}
	s.onClick("[data-do=close-settings]", s.close)
	s.on(find("#settings"), "keydown", func(event js.Value) {
		event.Call("stopPropagation") // no key here may start or resume the game
		if event.Get("code").String() == "Escape" {
			s.close()
		}
	})
	return s
}

func (s *sheet) open(opener element) {
	s.opener = opener
	s.arcade.flag("data-settings", true)
	find("#settings").show(true)
	find("#settings-title").focus()
}

func (s *sheet) close() {
	s.hide()
	s.opener.focus()
}

func (s *sheet) hide() {
	s.arcade.flag("data-settings", false)
	find("#settings").show(false)
}
