package browser

import "syscall/js"

// host is window.arcadeHost, or undefined if the game is on its own.
type host struct {
	page   *Page
	object js.Value
}

func findHost(p *Page) host {
	found := host{page: p}
	_ = attempt(func() { found.object = member(p.window, "arcadeHost") }) // a host that throws is no host
	return found
}

func (h host) present() bool { return h.object.Type() == js.TypeObject }

func (h host) call(method string, args ...any) (js.Value, bool) {
	return optional(h.object, method, args...)
}

// stores reports whether the host stands in for localStorage, which takes
// both load and save.
func (h host) stores() (both bool) {
	err := attempt(func() {
		both = member(h.object, "load").Type() == js.TypeFunction && member(h.object, "save").Type() == js.TypeFunction
	})
	return both && err == nil
}

// Load is part of hosted.Host. Null or undefined means that nothing is stored.
func (h host) Load(answer func(text string, ok bool)) {
	promise, called := h.call("load")
	h.page.await(promise, func(value js.Value, fulfilled bool) {
		if value.Type() == js.TypeString {
			answer(value.String(), fulfilled)
			return
		}
		answer("", called && fulfilled && (value.IsNull() || value.IsUndefined()))
	})
}

// Save is part of hosted.Host.
func (h host) Save(text string, answer func(ok bool)) {
	promise, called := h.call("save", text)
	h.page.await(promise, func(_ js.Value, fulfilled bool) { answer(called && fulfilled) })
}

// followMute passes on the host's word on sound, now and whenever it changes.
func (h host) followMute(mute func(muted bool)) {
	hear := func(enabled js.Value) {
		if enabled.Type() != js.TypeBoolean {
			enabled, _ = h.call("audioEnabled")
		}
		switch enabled.Type() {
		case js.TypeBoolean:
			mute(!enabled.Bool())
		case js.TypeObject:
			h.page.await(enabled, func(answer js.Value, _ bool) { mute(answer.Equal(js.ValueOf(false))) })
		}
	}
	hear(js.Undefined())
	h.call("onAudioChange", h.page.callback(hear))
}
