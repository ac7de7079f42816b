package bots_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/tools/bots"
	sparring "github.com/boxingarcade/boxingarcade/tools/internal/starter/duel"
	lamp "github.com/boxingarcade/boxingarcade/tools/internal/starter/none"
)

func Example() {
	game, trial := sparring.Game(), bots.Trial{Seed: 1, Level: engine.Easy}
	fmt.Println("won by ear:", bots.Play(game, trial, bots.ByEar(game)).Outcome == engine.Won)
	fmt.Println("won by hiding:", bots.Play(game, trial, bots.Holding(engine.GuardHigh)).Outcome == engine.Won)
	// Output:
	// won by ear: true
	// won by hiding: false
}

// This game has no kit. Its lamp lights with a chime, and must be jabbed.
func ExampleAnswers() {
	answers := bots.Answers{cue.Opening: engine.Jab}
	for _, player := range []bots.Player{bots.Watching(answers), bots.Listening(answers), bots.Reading(answers)} {
		fmt.Println(bots.Play(lamp.Game(), bots.Trial{Level: engine.Easy}, player).Summary)
	}
	// Output:
	// You hit it ten times.
	// You hit it ten times.
	// You hit it ten times.
}
