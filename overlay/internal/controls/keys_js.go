package controls

import (
	"syscall/js"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
	"github.com/boxingarcade/boxingarcade/overlay/keymap"
)

// Keys is the keyboard.
type Keys struct {
	devices *Devices
	layout  js.Value // its layout map, if the browser has one
	// Printed is what keys have been seen to type, for a browser with no map.
	// OnLearned is told of each that changes a label.
	Printed   map[string]any
	OnLearned func(code, printed string)
	clicked   js.Value // what a click left focused, until focus moves
}

func (k *Keys) listen() {
	events, router := k.devices.events, k.devices.Router
	// A capture comes before everything else on the page; any other key after.
	events.ListenFirst("keydown", func(event js.Value) {
		if router.capturing() {
			event.Call("stopPropagation")
			k.keyDown(event)
		}
	})
	events.Listen(web.Document(), "keydown", func(event js.Value) {
		if !event.Get("defaultPrevented").Truthy() {
			k.keyDown(event)
		}
	})
	events.ListenFirst("keyup", func(event js.Value) {
		if router.keyUp(codeOf(event), event.Get("timeStamp").Float()) {
			event.Call("preventDefault")
		}
	})
	events.Listen(js.Global(), "blur", func(js.Value) { router.blur() })

	// There is no event for a change of layout, but it tends to happen elsewhere.
	events.Listen(js.Global(), "focus", func(js.Value) { k.readLayout() })
	k.readLayout()
	k.followClickedFocus()
}

func (k *Keys) keyDown(event js.Value) {
	key := keyEvent{
		code:     codeOf(event),
		at:       event.Get("timeStamp").Float(),
		repeat:   event.Get("repeat").Truthy(),
		types:    utf8.RuneCountInString(event.Get("key").String()) == 1,
		shortcut: event.Get("ctrlKey").Truthy() || event.Get("altKey").Truthy() || event.Get("metaKey").Truthy(),
		focus:    k.focusOf(event.Get("target")),
	}
	k.devices.byMouse = false
	k.devices.use(Keyboard)
	if key.types && !key.shortcut && !event.Get("shiftKey").Truthy() {
		k.learn(key.code, event.Get("key").String())
	}
	if k.devices.Router.keyDown(key) {
		event.Call("preventDefault")
	}
}

// Bindings returns the keyboard's. Two players share it until one has a pad.
func (k *Keys) Bindings() keymap.Bindings {
	if k.devices.forTwo && k.devices.Pads.connected == 0 {
		return k.devices.settings.SharedKeys
	}
	return k.devices.settings.Keys
}

func codeOf(event js.Value) keymap.Input { return keymap.Input(event.Get("code").String()) }

func (k *Keys) focusOf(target js.Value) focus {
	switch {
	case target.Equal(k.devices.playSurface):
		return onPlaySurface
	case target.Equal(web.Document().Get("body")) || target.Get("closest").IsUndefined():
		// A click on a margin leaves nothing focused, and must not cost the keys.
		if k.devices.focusPlaySurface() {
			return onPlaySurface
		}
		return onText
	case target.Call("closest", "dialog[open]").Truthy():
		return inDialog
	case target.Get("isContentEditable").Truthy():
		return onField
	}
	focus := focusOn(target.Get("localName").String(), target.Get("type").String())
	if focus == onButton && target.Equal(k.clicked) {
		return onClicked
	}
	return focus
}

func (k *Keys) readLayout() {
	promise, asked := web.Optional(web.Feature(web.Navigator(), "keyboard"), "getLayoutMap")
	if !asked {
		return
	}
	k.devices.events.Await(promise, func(layout js.Value, fulfilled bool) {
		if fulfilled {
			k.layout = layout
			k.devices.changed()
		}
	})
}

// Label names a key, as the player's layout prints it, or a pad button.
func (k *Keys) Label(input keymap.Input) string {
	if printed, _ := web.Optional(k.layout, "get", string(input)); printed.Type() == js.TypeString {
		return input.Label(printed.String())
	}
	printed, _ := k.Printed[string(input)].(string)
	return input.Label(printed)
}

func (k *Keys) learn(code keymap.Input, printed string) {
	inUse := k.Bindings().Action(code) != engine.NoAction || k.devices.Router.capturing()
	if inUse && !k.layout.Truthy() && code.Label(printed) != k.Label(code) {
		k.OnLearned(string(code), printed)
	}
}

// followClickedFocus notes where a click leaves the focus. The player did not
// put it there, and expects Enter to do what the screen says.
func (k *Keys) followClickedFocus() {
	k.devices.events.Listen(js.Global(), "click", func(event js.Value) {
		if byPointer(event) {
			k.clicked = web.Document().Get("activeElement")
		}
	})
	k.devices.events.Listen(js.Global(), "focusin", func(js.Value) { k.clicked = js.Undefined() })
}
