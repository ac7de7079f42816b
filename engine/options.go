package engine

import "slices"

// Option is something that the player chooses on the Ready screen, and that the
// page's address keeps.
type Option struct {
	Name   string // its parameter in the address
	Label  string
	Values []Value // the first holds until another is chosen
}

// Value is one of the things that an [Option] can be.
type Value struct {
	Name  string // in the address
	Label string
	About string // shown while it is chosen
}

// Choice is an [Option] and one of its values, by their names.
type Choice struct{ Option, Value string }

// Index returns the place of a value, or -1 if the option has none of that name.
func (o Option) Index(value string) int {
	return slices.IndexFunc(o.Values, func(v Value) bool { return v.Name == value })
}

// Choose sets an option for the next run. It ignores a choice that the game does not offer.
func (s *Session) Choose(choice Choice) {
	for i, option := range s.def.Options {
		if value := option.Index(choice.Value); option.Name == choice.Option && value >= 0 {
			s.chosen = slices.Clone(s.chosen) // recordings share it
			s.chosen[i] = value
		}
	}
	if s.state == Loading || s.state == Ready {
		s.newRun()
	}
}

// Chosen returns the place, among an option's values, of the one that this run has.
func (r *Run) Chosen(option string) int {
	return r.recording.Chosen[slices.IndexFunc(r.def.Options, func(o Option) bool { return o.Name == option })]
}

// SuggestPractice gives the choice on which the game's [Definition.Practice]
// opens, when it is reached from this run's result.
func (r *Run) SuggestPractice(choice Choice) { r.result.Practise = choice }
