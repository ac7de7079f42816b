package browser

import "syscall/js"

// host is window.arcadeHost, or undefined if the game is on its own.
type host struct {
	page   *Page
	object js.Value
	// ownsPause means that its pause stops the frames too, and that being
	// hidden is no pause.
	ownsPause bool
}

func findHost(p *Page) host {
	found := host{page: p}
	_ = attempt(func() { // what is missing, or throws, keeps its zero value
		found.object = member(p.window, "arcadeHost")
		found.ownsPause = member(found.object, "ownsPause").Truthy()
	})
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
	words := 0
	hear := func(enabled js.Value) {
		words++
		if enabled.Type() != js.TypeBoolean {
			enabled, _ = h.call("audioEnabled")
		}
		switch this := words; enabled.Type() {
		case js.TypeBoolean:
			mute(!enabled.Bool())
		case js.TypeObject:
			h.page.await(enabled, func(answer js.Value, _ bool) {
				if this == words { // a slow answer must not undo a later word
					mute(answer.Equal(js.ValueOf(false)))
				}
			})
		}
	}
	hear(js.Undefined())
	h.call("onAudioChange", h.page.callback(hear))
}

// HostPaused reports whether the host has paused the page, which only the host
// can undo. The OnChange listeners are called when that changes.
func (p *Page) HostPaused() bool { return p.audio.held }

// HostMuted reports whether the host forbids sound, speech included. The
// OnChange listeners are called when that changes.
func (p *Page) HostMuted() bool { return p.audio.muted }

// followHost obeys the host's mute and pause, on every kind of page.
func (p *Page) followHost() {
	p.host.followMute(func(muted bool) {
		p.audio.mute(muted)
		p.changed()
	})
	p.host.call("onPause", p.callback(func(js.Value) { p.setHostPause(true) }))
	p.host.call("onResume", p.callback(func(js.Value) { p.setHostPause(false) }))
}

func (p *Page) setHostPause(paused bool) {
	if paused == p.HostPaused() {
		return
	}
	p.audio.hold(paused)
	if p.host.ownsPause {
		p.frames.halt(paused)
	}
	p.changed()
	if p.session != nil {
		p.session.SetHostPause(paused)
		p.pauseIfHidden()
	}
}
