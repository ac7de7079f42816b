package duel

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// rival is the contender in the ring: their mind and their voice.
type rival struct {
	mind        *ai.Opponent
	voice       engine.Cue
	showboating bool // whether they were, on the tick before
}

// think returns their command, which a twist may overrule. A tell of the twist's
// own allows for the audio delay too.
func (r *rival) think(run *engine.Run, bout *combat.Bout, overrule func(combat.Command) combat.Command) combat.Command {
	r.mind.ExtraTell = run.Allow(0)
	decided := r.mind.Think(*bout)
	if overrule == nil {
		return decided
	}
	command := overrule(decided)
	if command.Tell > 0 && command.Tell != decided.Tell {
		command.Tell = run.Allow(command.Tell)
	}
	return command
}

// sound gives a shout with each tell, raised or lowered to agree with the
// threat, and a laugh as they begin to showboat.
func (r *rival) sound(run *engine.Run, bout *combat.Bout, events []combat.Event) {
	const agreeing = 3                   // semitones
	const shoutDelay engine.Millis = 110 // so that the onset of the threat is heard alone
	for _, event := range events {
		if event.Kind == combat.Told && event.By == combat.Opponent && r.voice != "" {
			shout := engine.Event{Cue: r.voice, In: shoutDelay, Pitch: agreeing}
			if event.Punch.Spec().Height == combat.Low {
				shout.Pitch = -agreeing
			}
			run.Emit(shout)
		}
	}
	showboating := bout.Boxers[combat.Opponent].Showboating
	if showboating && !r.showboating {
		run.Emit(cue.Over(bout, combat.Opponent, cue.Showboat))
	}
	r.showboating = showboating
}
