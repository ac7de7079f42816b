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
	// frozenAfter is how many a running context's clock may stand still for.
	frozenAfter = 500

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

	muted    bool
	absent   bool
	waiting  bool // for a suspended context to start
	watching bool // its clock
	stalled  bool // it did not, and sounds are dropped until the next gesture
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
	} else if s.mixer != nil && !s.watching {
		s.watchClock()
	}
}

// watchClock replaces a context that says it is running and is not, as one may
// on iOS after a call. Resuming it does nothing.
func (s *Speakers) watchClock() {
	s.watching = true
	began := s.mixer.now()
	s.events.After(frozenAfter, func() {
		if s.watching = false; began > 0 && s.mixer.running() && s.mixer.now() == began {
			web.Optional(s.mixer.context, "close")
			s.mixer = nil
			s.Wake()
		}
	})
}

// Latency returns the browser's figure for how late the speakers are, or 0.
func (s *Speakers) Latency() engine.Millis {
	if s.mixer == nil || !s.mixer.context.Get("outputLatency").Truthy() {
		return 0
	}
	return min(engine.Millis(1000*s.mixer.context.Get("outputLatency").Float()), store.LongestAudioDelay)
}

func (s *Speakers) open() {
	// Otherwise an iPhone's silent switch mutes every cue.
	_ = web.Attempt(func() {
		js.Global().Get("Reflect").Call("set", web.Member(web.Navigator(), "audioSession"), "type", "playback")
	})
	s.absent = web.Attempt(func() {
		opened := newMixer(web.Member(js.Global(), "AudioContext").New())
		s.events.Listen(opened.context, "statechange", func(js.Value) { s.stateChanged() })
		s.mixer = opened
	}) != nil
	s.adjust()
}

func (s *Speakers) stateChanged() {
	if s.mixer != nil && s.mixer.running() {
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
	if s.mixer != nil && !s.mixer.running() {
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
