package engine

import (
	"cmp"

	"github.com/boxingarcade/boxingarcade/engine/text"
)

// soundLookahead is how early a scheduled sound is handed to the platform: a
// few frames, so it is never late, yet little is left to ring after a pause.
const soundLookahead micros = 100_000

// presenter gives the player all that is not the picture: sounds, speech,
// captions, the crowd and the HUD.
type presenter struct {
	platform *Platform
	assists  *Assists
	clock    *clock
	effects  *effects
	words    *text.Door
	fault    func(cause any)

	cues     map[Cue]*CueSpec
	hud      HUD
	captions captions
	hasCrowd bool
	crowd    Percent
}

// present gives the run's events to everything that reads them, and keeps those
// that are not yet due. Frozen play sounds nothing ahead, and keeps no flash or shake.
func (p *presenter) present(run *Run, state State, frozen bool) {
	speakerDelay := p.assists.soundLag()
	for i := range run.events {
		event := &run.events[i]
		due := event.due <= run.now
		wait := p.clock.until(event.due-run.now) - speakerDelay
		if !event.sounded && (due || state == Playing && !frozen && wait <= soundLookahead) {
			event.sounded = true
			p.sound(event, max(wait, 0))
		}
		if due {
			p.show(event)
		}
	}
	if frozen {
		p.effects.flash, p.effects.trauma = 0, 0
	}
	run.forgetDue()
	p.updateCrowd(state)
}

func (p *presenter) sound(event *Event, wait micros) {
	spec := p.spec(event)
	if spec == nil || spec.Role == Guide && !p.assists.GuideCues || event.Spare && p.assists.FewerGuides {
		return
	}
	if event.replayed {
		spec = spec.slowed()
	}
	p.platform.Play(Playback{Spec: spec, Pan: event.Pan, Pitch: event.Pitch, Delay: wait.seconds()})
}

func (p *presenter) show(event *Event) {
	if event.Terse != "" && p.assists.Terse {
		p.say(event.Terse)
	} else if event.Say != "" {
		p.say(event.Say)
	}
	spec := p.spec(event)
	if spec == nil {
		return
	}
	caption := p.words.Say(cmp.Or(event.Caption, spec.Caption))
	if event.reminder {
		p.effects.label(spec, event, *p.assists)
		p.captions.remind(caption)
		return
	}
	p.effects.start(spec, event, *p.assists)
	if event.replayed {
		return
	}
	if spec.Rumble > 0 {
		p.platform.Rumble(spec.Rumble)
	}
	if spec.Role == Music {
		return
	}
	p.platform.Log(spec, caption)
	if p.assists.Captions {
		p.platform.Caption(spec, caption)
		p.captions.add(spec.Role, caption)
	}
}

func (p *presenter) say(message string) { p.platform.Say(p.words.Say(message)) }

// spec returns the event's cue, or nil if it has none. A cue that the game
// did not declare is a bug in the game, reported once for each event.
func (p *presenter) spec(event *Event) *CueSpec {
	cue := event.Cue
	spec := p.cues[cue]
	if spec == nil && cue != "" {
		event.Cue = ""
		p.fault("cue " + string(cue) + " is not in the game's Definition.Cues")
	}
	return spec
}

// updateCrowd passes on the crowd's loudness, in steps of five.
func (p *presenter) updateCrowd(state State) {
	const murmur, step = 20, 5
	var level Percent
	switch {
	case !p.hasCrowd:
	case state.Live():
		level = murmur + Percent(p.effects.excitement*(100-murmur))
	case state.Over():
		level = Percent(p.effects.excitement * 100)
	}
	if level -= level % step; level != p.crowd {
		p.crowd = level
		p.platform.Crowd(level)
	}
}

// collect asks the game for its readouts.
func (p *presenter) collect(game Game) {
	p.hud.prompt = ""
	game.Report(&p.hud)
}

// write passes on what has changed in the HUD and the captions, which age only
// while the game moves.
func (p *presenter) write(run *Run, state State, delta float64, held bool) {
	p.hud.Number(scoreField, run.Score())
	p.hud.Number(comboField, run.Combo())
	p.hud.flush(p.words, p.platform.WriteHUD)

	if state == Playing && !held {
		p.captions.advance(delta * float64(p.assists.speed()) / 100)
	}
	if p.assists.Captions && (state == Playing || state == Paused) {
		p.captions.setPrompt(p.words.Say(p.hud.prompt))
	} else {
		p.captions = captions{written: p.captions.written}
	}
	p.captions.flush(p.platform.WriteCaption)
}
