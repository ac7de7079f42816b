package combat_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
)

// A hook goes under a high guard, which takes only part of it.
func Example() {
	bout := combat.NewBout(combat.Ring{Right: 120 * engine.One}, combat.NewBoxer(100), combat.NewBoxer(100))
	yours := combat.Command{Punch: combat.Hook}
	for range engine.Second / engine.Tick {
		for _, event := range bout.Step(yours, combat.Command{Guard: combat.High}) {
			if event.Resolved() {
				fmt.Println(event.Punch.Spec().Name, event.Kind == combat.Grazed, event.Damage.Float())
			}
		}
		yours = combat.Command{}
	}
	// Output: hook true 7.14
}
