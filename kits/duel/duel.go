// Package duel is the kit for games in which two boxers fight: rounds, a
// ladder of opponents, knockdowns and the count.
package duel

import (
	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
)

// Rules are what one duel game settles for itself.
type Rules struct {
	Venue  art.Venue
	Ladder []Contender // beat them all, in order, to win

	Rounds    int // in each bout
	RoundTime engine.Millis
	// Knockdowns is how many times in a bout each boxer may get up again.
	Knockdowns int
	// Surge gives both boxers a meter, charged by clean hits, that pays for
	// an unblockable punch.
	Surge bool
}

// Contender is one opponent.
type Contender struct {
	Person art.Person
	Style  ai.Style
	Health int
	Power  engine.Percent // damage dealt, before the difficulty's share
	Intro  string         // one line on how they fight
}

const comboWindow = 5 * engine.Second

// Define completes a game's Definition with the kit's controls, HUD and cues.
func Define(game engine.Definition, rules Rules) engine.Definition {
	game.Kit = "duel"
	game.Controls = controls(rules)
	game.HUD = append(fields(rules), game.HUD...)
	game.Cues = append(cue.Fight(), game.Cues...)
	game.Crowd = true
	game.ComboWindow = comboWindow
	game.New = func(run *engine.Run) engine.Game { return newMatch(run, rules) }
	return game
}

func controls(rules Rules) []engine.Control {
	list := []engine.Control{
		{Action: engine.Left, Label: "Back"},
		{Action: engine.Right, Label: "Forward"},
		{Action: engine.GuardHigh, Label: "Guard high"},
		{Action: engine.GuardLow, Label: "Guard low"},
		{Action: engine.Slip, Label: "Slip"},
		{Action: engine.Jab, Label: "Jab"},
		{Action: engine.Cross, Label: "Cross"},
		{Action: engine.Hook, Label: "Hook"},
		{Action: engine.Uppercut, Label: "Uppercut"},
	}
	if rules.Surge {
		list = append(list, engine.Control{Action: engine.Special, Label: "Surge"})
	}
	return list
}
