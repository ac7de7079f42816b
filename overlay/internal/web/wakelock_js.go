package web

import "syscall/js"

// WakeLock keeps the screen on, which a pad's buttons do not.
type WakeLock struct {
	events  *Events
	request js.Value // the promise of a lock, while one is wanted
}

// NewWakeLock returns a WakeLock that is not held.
func NewWakeLock(events *Events) *WakeLock { return &WakeLock{events: events} }

// Hold takes the lock, or lets go of it.
func (w *WakeLock) Hold(wanted bool) {
	switch held := w.request.Truthy(); {
	case wanted && !held && !forbidden():
		w.request, _ = Optional(Feature(Navigator(), "wakeLock"), "request", "screen")
	case held && !wanted:
		w.events.Await(w.request, func(lock js.Value, _ bool) { Optional(lock, "release") })
		w.request = js.Undefined()
	}
}

// forbidden spares a frame that lacks the permission an error in Chromium's console.
func forbidden() bool {
	allowed, asked := Optional(Feature(Document(), "featurePolicy"), "allowsFeature", "screen-wake-lock")
	return asked && !allowed.Truthy()
}
