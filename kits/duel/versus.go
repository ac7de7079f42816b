package duel

import (
	"slices"
	"strings"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/art"
)

var playerNames = [...]string{combat.Player: "Player 1", combat.Opponent: "Player 2"}

// defineVersus returns a game as two players fight it: one bout, between equal
// boxers, for no records.
func defineVersus(game engine.Definition, rules Rules) *engine.Definition {
	rules.Ladder = []Contender{{Person: art.Comet, Health: playerHealth, Power: 100}}
	rules.Endless = false

	game.Pitch, game.Trains = "Two players, one bout, and no records.", "Rivalry"
	game.Instructions = []string{
		rules.Versus,
		"Player 1 stands on the left and steps in with {right}. Player 2 steps in with {second-left}.",
		"Jabs and crosses go high; hooks and uppercuts go low. Guard at the right height, then answer.",
		"Share the keyboard or the screen, or press a button on a pad: the first is Player 2's.",
	}
	game.ByEar = []string{
		"Every punch gives a full warning, for both of you. A chirp or a buzz that you did not start is meant for you.",
		"Player 1 guards with {guard-high} and {guard-low}, and punches with {jab}, {cross}, {hook} and {uppercut}.",
		"Player 2 guards with {second-guard-high} and {second-guard-low}, " +
			"and punches with {second-jab}, {second-cross}, {second-hook} and {second-uppercut}.",
		"Player 2's guard clicks, heartbeat and breath are lower, and on the right. In the status keys, you are Player 1.",
	}
	game.Records, game.Medals = 0, engine.Medals{}
	game.Controls = controlsForTwo(game.Controls)
	game.HUD = fieldsForTwo(append(fields(rules), game.HUD...))
	game.New = func(run *engine.Run) engine.Game {
		run.Difficulty = engine.Medium.Difficulty()
		return newMatch(run, rules, true)
	}
	return &game
}

func controlsForTwo(first []engine.Control) []engine.Control {
	second := slices.Clone(first)
	second[0].Label, second[1].Label = second[1].Label, second[0].Label // they face the other way
	for i := range second {
		second[i].Action = second[i].Action.Second()
	}
	return slices.Concat(first, second)
}

// fieldsForTwo takes "your" and "their" out of the labels, and names each side.
func fieldsForTwo(list []engine.Field) []engine.Field {
	impersonal := strings.NewReplacer("Your h", "H", "Their h", "H", "Your p", "P", "Their p", "P", " you", "", " them", "")
	for i, field := range list {
		list[i].Label = impersonal.Replace(field.Label)
		if field.Name == "opponent-name" {
			list[i].Label = "Right corner"
		}
	}
	return slices.Insert(list, 0, engine.Field{Name: "player-name", Label: "Left corner", Group: engine.GroupYou})
}

// Versus reports whether two players are fighting. A twist must then treat both
// sides alike, make no Offer, and use [Match.DecideByLead] where they may be level.
func (m *Match) Versus() bool { return m.versus }

// stepVersus is one tick of boxing between two players.
func (m *Match) stepVersus(in *engine.Input) []combat.Event {
	second := in.Second()
	events := m.step(m.command(combat.Player, in), m.command(combat.Opponent, &second))
	m.neutral.Report(m.Run, &m.Bout, events)
	return events
}
