package duel

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// character returns who the contender is, unless a second player has taken
// their place.
func (m *Match) character() (person art.Person, has bool) { return m.contender().Person, !m.versus }

// characterCues returns the voices and tunes of everyone on a ladder.
func characterCues(ladder []Contender) []engine.CueSpec {
	cues := cue.Showmanship()
	for rung, contender := range ladder {
		name := contender.Person.Name()
		if !slices.ContainsFunc(ladder[:rung], func(c Contender) bool { return c.Person.Name() == name }) {
			cues = append(cues, contender.Person.Cues()...)
		}
	}
	return cues
}

// voice sounds the contender: a shout with each tell, raised or lowered to
// agree with the threat, and a laugh as they begin to showboat.
func (m *Match) voice(events []combat.Event) {
	const agreeing = 3                   // semitones
	const shoutDelay engine.Millis = 110 // so that the onset of the threat is heard alone
	if _, has := m.character(); !has {
		return
	}
	for _, event := range events {
		if event.Kind == combat.Told && event.By == combat.Opponent && m.voiceCue != "" {
			shout := engine.Event{Cue: m.voiceCue, In: shoutDelay, Pitch: agreeing}
			if event.Punch.Spec().Height == combat.Low {
				shout.Pitch = -agreeing
			}
			m.Run.Emit(shout)
		}
	}
	if m.Them().Showboating && !m.showboating {
		m.Run.Emit(cue.Over(&m.Bout, combat.Opponent, cue.Showboat))
	}
	m.showboating = m.Them().Showboating
}

func (m *Match) quirk() *art.Quirk {
	if _, has := m.character(); !has {
		return nil
	}
	return m.contender().Person.Quirk()
}
