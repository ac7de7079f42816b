package overlay

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/feed"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// inspector joins the Session's Inspector to its panel. The panel is
// static/assets/inspector.js, which is fetched when it is first switched on.
type inspector struct {
	game    *gamePage
	toggle  element
	fetched bool
	panel   js.Value // undefined until it has arrived
}

// start wires the switch. The address can turn it on, with ?inspect.
func (in *inspector) start(g *gamePage) {
	in.game, in.toggle = g, find("#inspect")
	in.set(g.page.Address.Inspect)
	g.on(in.toggle, "change", func(js.Value) { in.set(in.toggle.checked()) })

	// A key that the player has bound is the game's.
	g.page.Events.Listen(js.Global(), "keydown", func(event js.Value) {
		if g.page.Devices.Keys.Bindings().Action(keymap.Input(event.Get("code").String())) == engine.NoAction {
			in.tell("press", event)
		}
	})
}

// set switches the inspector on or off.
func (in *inspector) set(on bool) {
	in.toggle.check(on)
	in.game.session.Inspector.Switch(on)
	in.tell("switchTo", on)
	if on && !in.fetched {
		in.fetch()
	}
}

func (in *inspector) tell(method string, args ...any) {
	if in.panel.Truthy() {
		in.panel.Call(method, args...)
	}
}

// fetch brings the panel. If it cannot, the inspector goes off again, and says so.
func (in *inspector) fetch() {
	g, script := in.game, create("script")
	g.on(script, "error", func(event js.Value) { in.arrive(event, false) })
	g.on(script, "load", func(js.Value) {
		var moments []any
		for _, moment := range g.def.Moments {
			moments = append(moments, string(moment))
		}
		g.page.Events.Await(js.Global().Call("arcadeInspector", g.page.Events.Callback(in.obey), moments), in.arrive)
	})
	in.fetched = true
	script.Set("src", find("#inspector").GetAttribute("data-script"))
	document().Get("head").Call("append", script.Value)
}

func (in *inspector) arrive(panel js.Value, arrived bool) {
	notice := find("#inspector-missing")
	if in.fetched = arrived; arrived {
		in.panel = panel
	} else {
		in.game.announcer.relay(notice.words())
	}
	notice.show(!arrived)
	in.set(arrived && in.toggle.checked())
}

// obey carries out one of the panel's orders: a name, and its values.
func (in *inspector) obey(order js.Value) {
	g, value := in.game, order.Index(1)
	switch inspector := &g.session.Inspector; order.Index(0).String() {
	case "freeze":
		inspector.Freeze(value.Truthy())
	case "freezeOn":
		inspector.FreezeOn(engine.Moment(value.String()), order.Index(2).Truthy())
	case "advance":
		inspector.Advance(engine.Millis(value.Int()))
	case "seek":
		g.log = feed.Log{}
		inspector.Seek(engine.Millis(value.Int()))
	case "takeOver":
		inspector.TakeOver()
	case "pause":
		g.session.Pause()
	case "resume":
		g.session.Resume()
	case "say":
		g.announcer.relay(value.String())
	}
}

func (in *inspector) show(notes string) {
	at := in.game.session.Inspector.Position()
	in.tell("show", notes, int(at.Now), int(at.Length), at.Moving, at.Ended, at.Frozen)
}

func (in *inspector) mark(moment engine.Moment, at engine.Millis) {
	in.tell("mark", string(moment), int(at))
}
