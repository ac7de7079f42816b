package host

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

// Host is window.arcadeHost, or undefined if the game is on its own.
type Host struct {
	events *web.Events
	object js.Value
	// OwnsPause means that its pause stops the frames too, and that being
	// hidden is no pause.
	OwnsPause bool
	Paused    bool // which only the host can undo
	Muted     bool // which goes for speech too
}

// Find returns the page's Host, which does nothing if there is none.
func Find(events *web.Events) *Host {
	found := &Host{events: events}
	_ = web.Attempt(func() { // what is missing, or throws, keeps its zero value
		found.object = web.Member(js.Global(), "arcadeHost")
		found.OwnsPause = web.Member(found.object, "ownsPause").Truthy()
	})
	return found
}

// Present reports whether there is a host.
func (h *Host) Present() bool { return h.object.Type() == js.TypeObject }

func (h *Host) call(method string, args ...any) (js.Value, bool) {
	return web.Optional(h.object, method, args...)
}

// Stores reports whether the host stands in for localStorage, which takes
// both load and save.
func (h *Host) Stores() (both bool) {
	err := web.Attempt(func() {
		both = web.Member(h.object, "load").Type() == js.TypeFunction &&
			web.Member(h.object, "save").Type() == js.TypeFunction
	})
	return both && err == nil
}

// Load is part of [Keeper]. Null or undefined means that nothing is stored.
func (h *Host) Load(answer func(text string, ok bool)) {
	promise, called := h.call("load")
	h.events.Await(promise, func(value js.Value, fulfilled bool) {
		if value.Type() == js.TypeString {
			answer(value.String(), fulfilled)
			return
		}
		answer("", called && fulfilled && (value.IsNull() || value.IsUndefined()))
	})
}

// Save is part of [Keeper].
func (h *Host) Save(text string, answer func(ok bool)) {
	promise, called := h.call("save", text)
	h.events.Await(promise, func(_ js.Value, fulfilled bool) { answer(called && fulfilled) })
}

// FollowMute sets Muted and calls changed, now and at each word from the host.
func (h *Host) FollowMute(changed func()) {
	mute := func(muted bool) {
		h.Muted = muted
		changed()
	}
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
			h.events.Await(enabled, func(answer js.Value, _ bool) {
				if this == words { // a slow answer must not undo a later word
					mute(answer.Equal(js.ValueOf(false)))
				}
			})
		}
	}
	hear(js.Undefined())
	h.call("onAudioChange", h.events.Callback(hear))
}

// FirstFrame tells the host that the game has drawn.
func (h *Host) FirstFrame() { h.call("firstFrame") }

// FollowPause calls changed whenever Paused changes.
func (h *Host) FollowPause(changed func()) {
	hear := func(paused bool) js.Func {
		return h.events.Callback(func(js.Value) {
			if paused != h.Paused {
				h.Paused = paused
				changed()
			}
		})
	}
	h.call("onPause", hear(true))
	h.call("onResume", hear(false))
}
