package duel

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/roster"
)

// character returns the contender's, and whether they have one. A second
// player has none.
func (m *Match) character() (roster.Character, bool) {
	if m.versus {
		return roster.Character{}, false
	}
	return roster.Of(m.contender().Person)
}

// characterCues returns the voices and tunes of everyone on a ladder.
func characterCues(ladder []Contender) []engine.CueSpec {
	cues := cue.Showmanship()
	for rung, contender := range ladder {
		if !slices.ContainsFunc(ladder[:rung], func(c Contender) bool { return c.Person == contender.Person }) {
			cues = append(cues, roster.Cues(contender.Person)...)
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
		if event.Kind == combat.Told && event.By == combat.Opponent {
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
