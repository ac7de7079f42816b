package engine

import (
	"cmp"
	"slices"
)

// soundLookahead is how early a scheduled sound is handed to the platform: a
// few frames, so it is never late, yet little is left to ring after a pause.
const soundLookahead micros = 100_000

// presentEvents gives the run's events to everything that reads them, and
// keeps those that are not yet due.
func (s *Session) presentEvents() {
	run := s.run
	speakerDelay := micros(s.assists.AudioDelay) * 1000
	for i := range run.events {
		event := &run.events[i]
		due := event.due <= run.now
		wait := s.clock.until(event.due-run.now) - speakerDelay
		if !event.sounded && (due || s.state == Playing && wait <= soundLookahead) {
			event.sounded = true
			s.sound(event, max(wait, 0))
		}
		if due {
			s.show(event)
		}
	}
	run.events = slices.DeleteFunc(run.events, func(event Event) bool { return event.due <= run.now })
}

func (s *Session) sound(event *Event, wait micros) {
	spec := s.spec(event)
	if spec == nil || spec.Role == Guide && !s.assists.GuideCues {
		return
	}
	if event.replayed {
		spec = spec.slowed()
	}
	s.platform.Play(Playback{Spec: spec, Pan: event.Pan, Pitch: event.Pitch, Delay: wait.seconds()})
}

func (s *Session) show(event *Event) {
	if event.Say != "" {
		s.platform.Say(s.canvas.WithKeys(event.Say))
	}
	spec := s.spec(event)
	if spec == nil {
		return
	}
	caption := s.canvas.WithKeys(cmp.Or(event.Caption, spec.Caption))
	if event.reminder {
		s.effects.label(spec, event, s.assists)
		s.captions.remind(caption)
		return
	}
	s.effects.start(spec, event, s.assists)
	if event.replayed {
		return
	}
	if spec.Rumble > 0 {
		s.platform.Rumble(spec.Rumble)
	}
	if spec.Role == Music {
		return
	}
	s.platform.Log(spec, caption)
	if s.assists.Captions {
		s.platform.Caption(spec, caption)
		s.captions.add(spec.Role, caption)
	}
}

// spec returns the event's cue, or nil if it has none. A cue that the game
// did not declare is a bug in the game, reported once for each event.
func (s *Session) spec(event *Event) *CueSpec {
	cue := event.Cue
	spec := s.cues[cue]
	if spec == nil && cue != "" {
		event.Cue = ""
		s.fault("cue " + string(cue) + " is not in the game's Definition.Cues")
	}
	return spec
}
