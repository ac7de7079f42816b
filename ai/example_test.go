package ai_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// An opponent is given a copy of the bout on each tick, and answers with a command.
func Example() {
	bout := combat.NewBout(combat.Ring{Right: 900 * engine.One}, combat.NewBoxer(30), combat.NewBoxer(100))
	opponent := ai.New(ai.Pressure, combat.Opponent, engine.Medium.Difficulty(), engine.NewRand(1))
	for len(bout.KnockDown()) == 0 {
		bout.Step(combat.Command{}, opponent.Think(bout))
	}
	fmt.Println("a boxer who only stands there is", bout.Boxers[combat.Player].Phase)
	// Output: a boxer who only stands there is down
}
