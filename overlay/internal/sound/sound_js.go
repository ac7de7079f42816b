// Package sound plays cues and the crowd through Web Audio.
package sound

import (
	"syscall/js"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
	"github.com/boxingarcade/boxingarcade/overlay/internal/store"
	"github.com/boxingarcade/boxingarcade/overlay/internal/web"
)

const (
	// audioPatience is how many milliseconds a sound waits for audio to start.
	audioPatience = 1500

	noAudioNote   = "There is no sound: this browser's audio is not available."
	suspendedNote = "There is no sound yet: the browser has suspended it. Press a key, or click or tap the page."
)

// Speakers decides whether there is sound, and says so when there is not. The
// mixer makes it.
type Speakers struct {
	events   *web.Events
	notify   func(message string)
	mixer    *mixer // nil until the first gesture or sound
	settings store.Settings
	crowd    engine.Percent

	muted   bool
	absent  bool
	waiting bool // for a suspended context to start
	stalled bool // it did not, and sounds are dropped until the next gesture
}

// New returns Speakers that give notify the reason for any silence, or "".
func New(events *web.Events, notify func(message string)) *Speakers {
	s := &Speakers{events: events, notify: notify}
	// Browsers differ in which of these lets audio start.
	onGesture := events.Callback(func(js.Value) { s.Wake() })
	for _, gesture := range []string{"keydown", "pointerdown", "pointerup", "touchend", "click"} {
		js.Global().Call("addEventListener", gesture, onGesture, map[string]any{"capture": true, "passive": true})
	}
	return s
}

// Wake makes the audio context, or resumes it.
func (s *Speakers) Wake() {
	if s.mixer == nil && !s.absent {
		s.open()
	}
	s.stalled = false
	if s.mixer != nil && !s.mixer.running() {
		web.Optional(s.mixer.context, "resume")
	}
}

func (s *Speakers) open() {
	s.absent = web.Attempt(func() {
		opened := newMixer(web.Member(js.Global(), "AudioContext").New())
		s.events.Listen(opened.context, "statechange", func(js.Value) { s.stateChanged() })
		s.mixer = opened
	}) != nil
	s.adjust()
}

func (s *Speakers) stateChanged() {
	if s.mixer.running() {
		s.stalled = false
		s.notify("")
	}
}

// Play sounds one cue, at the player's volumes.
func (s *Speakers) Play(playback engine.Playback) {
	if s.muted || s.stalled {
		return
	}
	s.Wake()
	if s.absent {
		s.notify(noAudioNote)
		return
	}
	if !s.waiting && !s.mixer.running() {
		s.waiting = true
		s.events.After(audioPatience, s.stopWaiting)
	}
	s.try(func() { s.mixer.play(playback) })
}

// stopWaiting drops what has queued, which would otherwise burst out later.
func (s *Speakers) stopWaiting() {
	s.waiting = false
	if !s.mixer.running() {
		s.stalled = true
		s.try(s.mixer.silence)
		s.notify(suspendedNote)
	}
}

// Configure takes the volumes from the settings.
func (s *Speakers) Configure(settings store.Settings) {
	s.settings = settings
	s.adjust()
}

// SetCrowd sets the crowd's loudness; 0 is silence.
func (s *Speakers) SetCrowd(level engine.Percent) {
	s.crowd = level
	if s.mixer != nil {
		s.try(func() { s.mixer.setCrowd(level) })
	} else if level > 0 {
		s.Wake()
	}
}

// Mute silences everything, or lets it be heard again.
func (s *Speakers) Mute(muted bool) {
	s.muted = muted
	s.adjust()
}

func (s *Speakers) adjust() {
	if s.mixer != nil {
		s.try(func() {
			s.mixer.configure(s.settings, s.muted)
			s.mixer.setCrowd(s.crowd)
		})
	}
}

// try keeps a failure of Web Audio from counting as a fault of the game.
func (s *Speakers) try(work func()) {
	if err := web.Attempt(work); err != nil {
		s.notify(text.Fill("Some sound is missing: {$cause}", text.Verbatim(web.Describe(err))))
	}
}
