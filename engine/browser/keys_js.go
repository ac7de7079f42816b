package browser

import (
	"syscall/js"
	"unicode/utf8"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/browser/internal/controls"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

func (p *Page) hearKeys() {
	// A capture comes before everything else on the page; any other key after.
	p.window.Call("addEventListener", "keydown", p.callback(func(event js.Value) {
		if p.controls.Capturing() {
			event.Call("stopPropagation")
			p.keyDown(event)
		}
	}), true)
	p.Listen(p.document, "keydown", func(event js.Value) {
		if !event.Get("defaultPrevented").Truthy() {
			p.keyDown(event)
		}
	})
	p.window.Call("addEventListener", "keyup", p.callback(func(event js.Value) {
		if p.controls.KeyUp(codeOf(event), event.Get("timeStamp").Float()) {
			event.Call("preventDefault")
		}
	}), true)
	p.Listen(p.window, "blur", func(js.Value) { p.controls.Blur() })

	// There is no event for a change of layout, but it tends to happen elsewhere.
	p.Listen(p.window, "focus", func(js.Value) { p.readLayout() })
	p.readLayout()
}

func (p *Page) keyDown(event js.Value) {
	key := controls.Key{
		Code:     codeOf(event),
		At:       event.Get("timeStamp").Float(),
		Repeat:   event.Get("repeat").Truthy(),
		Types:    utf8.RuneCountInString(event.Get("key").String()) == 1,
		Shortcut: event.Get("ctrlKey").Truthy() || event.Get("altKey").Truthy() || event.Get("metaKey").Truthy(),
		Focus:    p.focusOf(event.Get("target")),
	}
	p.useDevice(Keyboard)
	if p.controls.KeyDown(key) {
		event.Call("preventDefault")
	}
}

// IsBound reports whether a key asks for an action on this page.
func (p *Page) IsBound(key store.Input) bool { return p.keys().Action(key) != engine.NoAction }

func codeOf(event js.Value) store.Input { return store.Input(event.Get("code").String()) }

func (p *Page) focusOf(target js.Value) controls.Focus {
	switch {
	case target.Equal(p.playSurface):
		return controls.OnPlaySurface
	case target.Equal(p.document.Get("body")) || target.Get("closest").IsUndefined():
		// A click on a margin leaves nothing focused, and must not cost the keys.
		if p.focusPlaySurface() {
			return controls.OnPlaySurface
		}
		return controls.OnText
	case target.Call("closest", "dialog[open]").Truthy():
		return controls.InDialog
	case target.Get("isContentEditable").Truthy():
		return controls.OnField
	}
	focus := controls.FocusOn(target.Get("localName").String(), target.Get("type").String())
	if focus == controls.OnButton && target.Equal(p.clicked) {
		return controls.OnClicked
	}
	return focus
}

// focusPlaySurface does so only during play, and reports whether it did.
func (p *Page) focusPlaySurface() bool {
	live := p.session != nil && p.session.State().Live()
	if live {
		p.playSurface.Call("focus", map[string]any{"preventScroll": true})
	}
	return live
}

func (p *Page) readLayout() {
	promise, asked := optional(p.offered("keyboard"), "getLayoutMap")
	if !asked {
		return
	}
	p.await(promise, func(layout js.Value, fulfilled bool) {
		if fulfilled {
			p.layout = layout
			p.changed()
		}
	})
}

// printedOn returns the character that a key types, or "" if that is unknown.
func (p *Page) printedOn(input store.Input) string {
	if printed, _ := optional(p.layout, "get", string(input)); printed.Type() == js.TypeString {
		return printed.String()
	}
	return ""
}
