// Package history is the list of a player's runs: the line that stores each,
// the progress that they show, and their form for a spreadsheet.
package history

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/overlay/internal/address"
)

// Cap is how many runs a player's history holds. The oldest make room.
const Cap = 500

// Run is one run of one game. A figure that the game does not keep is zero.
type Run struct {
	Ended   string // by the device's clock, as 2027-01-31T18:04:09
	Game    string
	Level   engine.Level
	Aids    engine.Aids
	Outcome engine.Outcome
	Career  bool // it was a bout of the career, or a set in its camp

	Score           int
	LongestCombo    int
	FurthestRound   int
	Accuracy        int // per cent
	FastestReaction int // milliseconds
}

// Played is a run as a game's page has it, whether or not it is over.
type Played struct {
	engine.Definition
	engine.Result
	Career bool
}

// Counts reports whether a run belongs in a history. Outside the career, one
// that can set no record does not. Nor does one that was left before it had scored.
func (p Played) Counts() bool {
	return (p.Career || p.Records != 0) && !p.ForTwo() && !p.Inspected &&
		(p.Outcome != engine.Unfinished || p.Score > 0)
}

const noAids, inCareer = "-", "career"

var outcomeNames = [...]string{engine.Unfinished: "left", engine.Won: "won", engine.Lost: "lost"}

func (r *Run) figures() []*int {
	return []*int{&r.Score, &r.LongestCombo, &r.FurthestRound, &r.Accuracy, &r.FastestReaction}
}

// Line returns the stored form of a run. Lines sort by date. One is a third of
// the size of an object, and crosses from the browser into Go in a single call.
func (r Run) Line() string {
	words := []string{r.Ended, r.Game, r.Level.String(), noAids, outcomeNames[r.Outcome]}
	if aids := address.WriteAids(r.Aids); aids != "" {
		words[3] = aids
	}
	for _, figure := range r.figures() {
		words = append(words, strconv.Itoa(max(*figure, 0)))
	}
	if r.Career {
		words = append(words, inCareer)
	}
	return strings.Join(words, " ")
}

// Parse is the reverse of [Run.Line]. It ignores any words after those it knows.
func Parse(line string) (run Run, valid bool) {
	const firstFigure = 5
	words, figures := strings.Split(line, " "), run.figures()
	if len(words) < firstFigure+len(figures) || !isTime(words[0]) || words[1] == "" {
		return Run{}, false
	}
	run.Ended, run.Game = words[0], words[1]
	run.Career = slices.Contains(words[firstFigure+len(figures):], inCareer)
	var levelKnown, outcomeKnown, aidsKnown bool
	run.Level, levelKnown = engine.ParseLevel(words[2])
	run.Aids, aidsKnown = address.ReadAids(words[3])
	for outcome, name := range outcomeNames {
		if name == words[4] {
			run.Outcome, outcomeKnown = engine.Outcome(outcome), true
		}
	}
	for i, figure := range figures {
		number, err := strconv.ParseUint(words[firstFigure+i], 10, 53)
		if err != nil {
			return Run{}, false
		}
		*figure = int(number)
	}
	return run, levelKnown && outcomeKnown && (aidsKnown || words[3] == noAids)
}

func isTime(word string) bool {
	shape := strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' {
			return '0'
		}
		return r
	}, word)
	return shape == "0000-00-00T00:00:00"
}
