package engine

import "slices"

// Basic is one of the few sounds that a newcomer to a game needs. Learn the
// sounds leads with them, and its quiz asks for those that have an answer.
type Basic struct {
	Cue   Cue
	Pan   Percent
	Pitch int
	Name  string // replaces the cue's caption, where the pitch gives it another sense
	// Answers are the actions that meet it. The first is the one to teach.
	Answers []Action
}

// Answered returns the Basic for a cue that these actions meet, or that needs no answer.
func Answered(cue Cue, by ...Action) Basic { return Basic{Cue: cue, Answers: by} }

// Spec returns one of the game's cues, and whether it has it.
func (d Definition) Spec(cue Cue) (CueSpec, bool) {
	for _, spec := range d.AllCues() {
		if spec.Cue == cue {
			return spec, true
		}
	}
	return CueSpec{}, false
}

// Taught returns the game's Basics, or else its threats. It leaves out any cue
// that the game lacks, and any answer that is not among its controls.
func (d Definition) Taught() (taught []Basic) {
	for _, basic := range d.Basics {
		basic.Answers = slices.DeleteFunc(slices.Clone(basic.Answers), func(answer Action) bool {
			return !slices.ContainsFunc(d.Controls, func(c Control) bool { return c.Action == answer })
		})
		if _, found := d.Spec(basic.Cue); found {
			taught = append(taught, basic)
		}
	}
	for _, spec := range d.Cues {
		if len(d.Basics) == 0 && spec.Role == Threat {
			taught = append(taught, Basic{Cue: spec.Cue})
		}
	}
	return taught
}
