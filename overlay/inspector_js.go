package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// oneFrame is a step of about a sixtieth of a second.
const oneFrame engine.Millis = 16

// startInspector wires the inspector's switch and its panel. The address can
// turn it on, with ?inspect.
func startInspector(g *gamePage) {
	toggle, freeze := find("#inspect"), find("#freeze")
	setFrozen := func(frozen bool) {
		freeze.check(frozen)
		g.session.Inspector.Freeze(frozen)
	}
	setInspecting := func(on bool) {
		toggle.check(on)
		find("#inspector").show(on)
		g.session.Inspector.Switch(on)
		setFrozen(false)
	}
	advance := func(span engine.Millis) {
		if !freeze.checked() {
			setFrozen(true)
		}
		g.session.Inspector.Advance(span)
	}

	setInspecting(g.page.Address.Inspect)
	g.on(toggle, "change", func(js.Value) { setInspecting(toggle.checked()) })
	g.on(freeze, "change", func(js.Value) {
		setFrozen(freeze.checked())
		g.surface.focus()
	})
	g.onClick("#step-tick", func() { advance(engine.Tick) })
	g.onClick("#step-frame", func() { advance(oneFrame) })
	// The game keeps the keys while the panel's buttons are clicked.
	g.on(find("#inspector .actions"), "mousedown", func(event js.Value) { event.Call("preventDefault") })

	// A key that the player has bound is the game's.
	g.page.Events.Listen(js.Global(), "keydown", func(event js.Value) {
		key := keymap.Input(event.Get("code").String())
		bound := g.page.Devices.Keys.Bindings().Action(key) != engine.NoAction
		taken := bound || event.Get("ctrlKey").Truthy() || event.Get("metaKey").Truthy()
		if taken || !toggle.checked() || !g.session.State().Live() {
			return
		}
		switch key {
		case "KeyM":
			setFrozen(!freeze.checked())
		case "Comma":
			advance(engine.Tick)
		case "Period":
			advance(oneFrame)
		}
	})
}
