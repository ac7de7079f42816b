package overlay

import "syscall/js"

// startSheet lets the settings cover Ready or Paused, leaving the state as it
// is. The sheet is no modal dialog, since that would silence the announcer.
func (g *gamePage) startSheet() {
	g.startSettings()
	for _, button := range findAll("[data-do=open-settings]") {
		g.on(button, "click", func(js.Value) { g.openSheet(button) })
	}
	g.onClick("[data-do=close-settings]", g.closeSheet)
	g.on(find("#settings"), "keydown", func(event js.Value) {
		event.Call("stopPropagation") // no key here may start or resume the game
		if event.Get("code").String() == "Escape" {
			g.closeSheet()
		}
	})
}

func (g *gamePage) openSheet(opener element) {
	g.sheetOpener = opener
	g.arcade.flag("data-settings", true)
	find("#settings").show(true)
	find("#settings-title").focus()
}

func (g *gamePage) closeSheet() {
	g.hideSheet()
	g.sheetOpener.focus()
}

func (g *gamePage) hideSheet() {
	g.arcade.flag("data-settings", false)
	find("#settings").show(false)
}
