package browser

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/store"
)

const (
	// audioPatience is how many milliseconds a sound waits for audio to start.
	audioPatience = 1500

	noAudioNote   = "There is no sound: this browser's audio is not available."
	suspendedNote = "There is no sound yet: the browser has suspended it. Press a key, or click or tap the page."
)

// audio decides whether there is sound, and says so when there is not. The
// mixer makes it.
type audio struct {
	page     *Page
	mixer    *mixer // nil until the first gesture or sound
	settings store.Settings
	crowd    engine.Percent

	muted, held bool // by the host's mute, and by its pause
	absent      bool
	waiting     bool // for a suspended context to start
	stalled     bool // it did not, and sounds are dropped until the next gesture
}

func newAudio(p *Page) *audio {
	a := &audio{page: p}
	// Browsers differ in which of these lets audio start.
	onGesture := p.callback(func(js.Value) { a.wake() })
	for _, gesture := range []string{"keydown", "pointerdown", "pointerup", "touchend", "click"} {
		p.window.Call("addEventListener", gesture, onGesture, map[string]any{"capture": true, "passive": true})
	}
	return a
}

// wake makes the audio context, or resumes it.
func (a *audio) wake() {
	if a.mixer == nil && !a.absent {
		a.open()
	}
	a.stalled = false
	if a.mixer != nil && !a.mixer.running() {
		optional(a.mixer.context, "resume")
	}
}

func (a *audio) open() {
	a.absent = attempt(func() {
		opened := newMixer(member(js.Global(), "AudioContext").New())
		a.page.Listen(opened.context, "statechange", func(js.Value) { a.stateChanged() })
		a.mixer = opened
	}) != nil
	a.adjust()
}

func (a *audio) stateChanged() {
	if a.mixer.running() {
		a.stalled = false
		a.page.notify(NoticeAudio, "")
	}
}

func (a *audio) play(playback engine.Playback) {
	if a.muted || a.held || a.stalled {
		return
	}
	a.wake()
	if a.absent {
		a.page.notify(NoticeAudio, noAudioNote)
		return
	}
	if !a.waiting && !a.mixer.running() {
		a.waiting = true
		a.page.after(audioPatience, a.stopWaiting)
	}
	a.try(func() { a.mixer.play(playback) })
}

// stopWaiting drops what has queued, which would otherwise burst out later.
func (a *audio) stopWaiting() {
	a.waiting = false
	if !a.mixer.running() {
		a.stalled = true
		a.try(a.mixer.silence)
		a.page.notify(NoticeAudio, suspendedNote)
	}
}

func (a *audio) configure(settings store.Settings) {
	a.settings = settings
	a.adjust()
}

func (a *audio) setCrowd(level engine.Percent) {
	a.crowd = level
	if a.mixer != nil {
		a.try(func() { a.mixer.setCrowd(level) })
	} else if level > 0 {
		a.wake()
	}
}

func (a *audio) mute(muted bool) {
	a.muted = muted
	a.adjust()
}

func (a *audio) hold(held bool) {
	a.held = held
	a.adjust()
}

func (a *audio) adjust() {
	if a.mixer != nil {
		a.try(func() {
			a.mixer.configure(a.settings, a.muted || a.held)
			a.mixer.setCrowd(a.crowd)
		})
	}
}

// try keeps a failure of Web Audio from counting as a fault of the game.
func (a *audio) try(work func()) {
	if err := attempt(work); err != nil {
		a.page.notify(NoticeAudio, "Some sound is missing: "+describe(err))
	}
}
