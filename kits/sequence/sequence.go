// Package sequence is the kit for games in which moves are called or shown,
// and must be answered in order against a budget of mistakes.
//
// A game deals each [Turn] and paints the scene. The kit makes the calls,
// judges the answers, moves the boxers and keeps the score.
package sequence

import (
	"slices"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Rules are what one sequence game settles for itself.
type Rules struct {
	Moves []Move // every move it may call
	Unit  string // what its turns are called, in the plural and in lower case
	Won   string // the sentence for a victory
	Style Style
	// Reverses must be set if any turn is dealt Backwards.
	Reverses bool
	// Pads makes the caller catch punches, where others act out each call.
	Pads bool

	// Begin makes the script for one run.
	Begin func(run *engine.Run) Script

	// Scene paints the stage, and calls [View.DrawCards] and [View.DrawKeys].
	Scene func(c *engine.Canvas, view View)
	Row   Row
	// High and Low are where the sparks of an answer fly.
	High, Low engine.Point
}

// Style is how a game's cards are shown and answered.
type Style int

// The styles.
const (
	// Chase leaves the cards face up. Each may be answered once it is called.
	Chase Style = iota
	// Recall turns each card over after its call, and gives a signal to answer.
	Recall
	// Trail leaves only the newest card face up, and wants an answer at once.
	Trail
)

// Row is where the cards lie.
type Row struct {
	Centre engine.Point
	Width  int          // cards shrink to fit it
	Back   engine.Color // of a card that is face down
}

// Script deals the turns of one run.
type Script struct {
	Goal int // the turns to clear
	// Next deals a turn. After a mistake it is given the same count again.
	Next func(cleared int) Turn
}

// Turn is some calls and their answers. One mistake ends it.
type Turn struct {
	Round int    // from 1
	Brief string // if set, shown and spoken in a break before a new round

	// Taught is how many of the game's Moves, from the first, are in play so
	// far; zero for all. Pressing for another is free.
	Taught int

	Cards     []Move // in the order of their calls
	Called    int    // how many of them earlier turns have called already
	Answers   int    // how many to answer, from the first; zero for all
	Backwards bool   // answer from the last card to the first
	Hint      string // shown while an answer is due

	// Beat is the gap between calls, and Time is allowed for all the answers,
	// from the last call. Both are for Medium; the kit scales them.
	Beat, Time engine.Millis
}

// Define completes a game's Definition with the kit's controls, HUD and cues.
func Define(about engine.Definition, rules Rules) engine.Definition {
	about.Kit = "sequence"
	var calls []engine.CueSpec
	for _, move := range rules.Moves {
		about.Controls = append(about.Controls, engine.Control{Action: move.Answer(), Label: moves[move].label})
		calls = append(calls, move.spec())
	}
	about.Basics = append(Basics(rules.Moves...), about.Basics...)
	about.HUD = append(fields(rules), about.HUD...)
	about.Cues = slices.Concat(calls, verdicts(rules),
		cue.Specs(cue.Swing, cue.Bell, cue.Heartbeat, cue.Mended), about.Cues)
	about.New = func(run *engine.Run) engine.Game { return newDrill(run, rules) }
	return about
}

func fields(rules Rules) []engine.Field {
	return []engine.Field{
		{Name: "mistakes", Label: "Mistakes to spare", Group: engine.GroupYou},
		{Name: "mend-meter", Label: "Earn one back", Group: engine.GroupYou, Bar: true},
		{Name: "goal", Label: rules.cleanLabel(), Group: engine.GroupThem},
		{Name: "round", Label: "Round", Group: engine.GroupClock},
	}
}

// Report fills in the HUD.
func (d *drill) Report(hud *engine.HUD) {
	hud.Count("mistakes", max(d.frame.Lives, 0), d.frame.MostLives)
	hud.Bar("mend-meter", d.mending, d.answersToMend())
	hud.Count("goal", d.cleared, d.script.Goal)
	d.frame.ReportRound(hud)
	hud.Prompt(d.faceUp())
}
