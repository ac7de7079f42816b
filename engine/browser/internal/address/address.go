// Package address reads the options in a game's address.
package address

import (
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
)

// Options are what an address asks for.
type Options struct {
	Level    engine.Level
	HasLevel bool
	Seed     uint64
	HasSeed  bool
	Note     string // tells the player what was ignored, if anything was
}

// Read takes the options from a query's parameters.
func Read(parameter func(name string) (value string, present bool)) Options {
	var options Options
	var notes []string
	if value, present := parameter("difficulty"); present {
		if options.Level, options.HasLevel = engine.ParseLevel(value); !options.HasLevel {
			notes = append(notes, ignored("difficulty", value, "easy, medium, hard or expert"))
		}
	}
	if value, present := parameter("seed"); present {
		if seed, err := strconv.ParseUint(value, 10, 64); err == nil {
			options.Seed, options.HasSeed = seed, true
		} else {
			notes = append(notes, ignored("seed", value, "a whole number of up to 19 digits, with no sign"))
		}
	}
	options.Note = strings.Join(notes, " ")
	return options
}

func ignored(name, value, wanted string) string {
	const longestQuote = 24
	if characters := []rune(value); len(characters) > longestQuote {
		value = string(characters[:longestQuote]) + "…"
	}
	return "The " + name + " “" + value + "” in the address was ignored: it must be " + wanted + "."
}
