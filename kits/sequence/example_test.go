package sequence_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/sequence"
)

// The same two calls, three times. Here nobody presses a key.
func Example() {
	game := sequence.Define(engine.Definition{Name: "one-two"}, sequence.Rules{
		Moves: []sequence.Move{sequence.Jab, sequence.Cross},
		Style: sequence.Chase, Unit: "combinations", Won: "The old one-two.",
		Row: sequence.Row{Centre: engine.Point{X: 480, Y: 250}, Width: 400},
		Begin: func(*engine.Run) sequence.Script {
			turn := sequence.Turn{Round: 1, Cards: []sequence.Move{sequence.Jab, sequence.Cross}, Beat: 500, Time: 2000}
			return sequence.Script{Goal: 3, Next: func(int) sequence.Turn { return turn }}
		},
		Scene: func(c *engine.Canvas, view sequence.View) { view.DrawCards(c) },
	})

	player := headless.Play(game, headless.Options{})
	player.Wait(30 * engine.Second)
	fmt.Println(player.Result().Summary)
	// Output: One mistake too many, after 0 of 3 clean combinations.
}
