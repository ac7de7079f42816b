package duel

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// rival is the contender in the ring, for one bout: their mind and their voice.
type rival struct {
	person        art.Person
	mind          *ai.Opponent
	voice, herald engine.Cue
	commentary    commentary
	showboating   bool // whether they were, on the tick before

	unsolved int // signatures since one last left them dazed
}

func newRival(run *engine.Run, contender *Contender, difficulty engine.Difficulty) rival {
	person := contender.Person
	mind := ai.New(contender.Style, combat.Opponent, difficulty, run.Rand.Split())
	mind.Habit, mind.WhenHurt = person.Habit(), person.WhenHurt()
	mind.Signature = ai.Signature{Blows: person.Signature().Blows, Weakness: person.Signature().Weakness}
	return rival{person: person, mind: mind, voice: person.Voice(), herald: person.Herald()}
}

// Rattle turns the contender to their plan for when they are hurt, as low health
// does. It is for a game in which something else is at stake.
func (m *Match) Rattle() { m.rival.mind.Rattle() }

// Believes reports whether the contender holds a read of the player.
func (m *Match) Believes(read ai.Read) bool { return m.rival.mind.Believes(read) }

// Suspect gives the contender a read that they have not had to earn: see [ai.Opponent.Suspect].
func (m *Match) Suspect(read ai.Read) { m.rival.mind.Suspect(read) }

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

// sound gives the cues that are this contender's own.
func (r *rival) sound(run *engine.Run, bout *combat.Bout, events []combat.Event) {
	for _, event := range events {
		switch {
		case event.Kind == combat.Dazed:
			r.unsolved = 0
		case event.By == combat.Player:
		case event.Kind == combat.Heralded && r.herald != "":
			r.unsolved++
			run.Emit(cue.Over(bout, combat.Opponent, r.herald))
		case event.Kind == combat.Told && r.voice != "":
			r.shout(run, event.Punch)
		}
	}
	showboating := bout.Boxers[combat.Opponent].Showboating
	if showboating && !r.showboating {
		run.Emit(cue.Over(bout, combat.Opponent, cue.Showboat))
	}
	r.showboating = showboating
}

// shout goes with each tell, raised or lowered to agree with the threat.
func (r *rival) shout(run *engine.Run, punch combat.Punch) {
	const agreeing = 3                   // semitones
	const shoutDelay engine.Millis = 110 // so that the onset of the threat is heard alone
	shout := engine.Event{Cue: r.voice, In: shoutDelay, Pitch: agreeing}
	if punch.Spec().Height == combat.Low {
		shout.Pitch = -agreeing
	}
	run.Emit(shout)
}

// hint gives away their signature to a player who has yet to solve it, and otherwise their habit.
func (r *rival) hint() string {
	if hint := r.person.Signature().Hint; r.unsolved > 0 && hint != "" {
		return hint
	}
	return r.person.Hint()
}
