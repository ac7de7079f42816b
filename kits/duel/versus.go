package duel

import (
	"cmp"
	"slices"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

var playerNames = [...]string{combat.Player: "Player 1", combat.Opponent: "Player 2"}

// defineVersus returns a game as two players fight it: one bout, between equal
// boxers, for no records.
func defineVersus(about engine.Definition, rules Rules) *engine.Definition {
	rules.Ladder = []Contender{{Person: art.Comet, Health: playerHealth, Power: 100}}
	rules.Endless, rules.Scripted, rules.silver = false, true, 0

	about.Pitch, about.Trains = "Two players, one bout, and no records.", "Rivalry"
	about.Instructions = []string{
		rules.Versus,
		"Player 1 stands on the left and steps in with {right}. Player 2 steps in with {second-left}.",
		"Jabs and crosses go high; hooks and uppercuts go low. Guard at the right height, then answer.",
		"Share the keyboard or the screen, or press a button on a pad: the first is Player 2's.",
	}
	about.ByEar = []string{
		"Every punch gives a full warning, for both of you. A chirp or a buzz that you did not start is meant for you.",
		"Player 1 guards with {guard-high} and {guard-low}, and punches with {jab}, {cross}, {hook} and {uppercut}.",
		"Player 2 guards with {second-guard-high} and {second-guard-low}, " +
			"and punches with {second-jab}, {second-cross}, {second-hook} and {second-uppercut}.",
		"Player 2's guard clicks, heartbeat and breath are lower, and on the right. " +
			"In the status keys, you are Player 1.",
	}
	about.Records, about.Medals, about.Practice = 0, engine.Medals{}, nil
	about.Moments = moments(rules)
	about.Closeup = 0 // both must be in view, however far apart
	about.Controls = controlsForTwo(about.Controls)
	about.HUD = fieldsForTwo(append(fields(rules), about.HUD...))
	about.New = func(run *engine.Run) engine.Game {
		run.Difficulty = engine.Medium.Difficulty()
		return engineGame{newMatch(run, rules, true)}
	}
	return &about
}

func controlsForTwo(first []engine.Control) []engine.Control {
	second := slices.Clone(first)
	second[0].Label, second[1].Label = second[1].Label, second[0].Label // they face the other way
	for i := range second {
		second[i].Action = second[i].Action.Second()
	}
	return slices.Concat(first, second)
}

// fieldsForTwo gives each field its neutral label, and names each side.
func fieldsForTwo(list []engine.Field) []engine.Field {
	for i, field := range list {
		list[i].Label = cmp.Or(field.Neutral, field.Label)
	}
	return slices.Insert(list, 0, engine.Field{Name: "player-name", Label: "Left corner", Group: engine.GroupYou})
}
