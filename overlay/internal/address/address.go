// Package address reads and writes the options in a game's address.
package address

import (
	"strconv"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/text"
)

// Options are what an address asks for.
type Options struct {
	Level    engine.Level
	HasLevel bool
	Seed     uint64
	HasSeed  bool

	Challenge    Challenge
	HasChallenge bool

	Inspect bool // turns the inspector on

	Note string // a message that tells the player what was ignored, if anything was
}

// parse takes the options from a query's parameters.
func parse(split engine.Segmenter, parameter func(name string) (value string, present bool)) Options {
	r := reader{split: split, parameter: parameter}
	r.read("difficulty", "easy, medium, hard or expert", func(value string) bool {
		r.Level, r.HasLevel = engine.ParseLevel(value)
		return r.HasLevel
	})
	r.read("seed", "a whole number of up to 19 digits, with no sign", func(value string) bool {
		if seed, err := strconv.ParseUint(value, 10, 64); err == nil {
			r.Seed, r.HasSeed = seed, true
		}
		return r.HasSeed
	})
	r.readChallenge()
	_, r.Inspect = parameter("inspect")
	r.Note = text.Join(r.notes...)
	return r.Options
}

type reader struct {
	Options
	split     engine.Segmenter
	parameter func(name string) (value string, present bool)
	notes     []string
}

// read offers a parameter's value to take, and notes it if it is refused.
func (r *reader) read(name, wanted string, take func(value string) (valid bool)) {
	if value, present := r.parameter(name); present && !take(value) {
		r.notes = append(r.notes, ignored(name, value, wanted))
	}
}

func ignored(name, value, wanted string) string {
	const longestQuote = 24
	value = engine.TidyName(value) // or it could reorder the note
	if characters := []rune(value); len(characters) > longestQuote {
		value = string(characters[:longestQuote]) + "…"
	}
	switch value = text.Verbatim(value); name {
	case "difficulty":
		return text.Fill("The difficulty “{$value}” in the address was ignored: it must be {$wanted}.", value, wanted)
	case "seed":
		return text.Fill("The seed “{$value}” in the address was ignored: it must be {$wanted}.", value, wanted)
	}
	return text.Fill("The “{$name}” value “{$value}” in the address was ignored: it must be {$wanted}.",
		text.Verbatim(name), value, wanted)
}
