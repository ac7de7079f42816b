package duel_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/ai"
	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/duel"
)

// The first clean hit wins. Here nobody presses a key.
func Example() {
	game := duel.Define(engine.Definition{Name: "first-blood"}, duel.Rules{
		Venue:  art.Gym,
		Ladder: []duel.Contender{{Person: art.Comet, Style: ai.Pressure, Health: 100, Power: 100}},
		Twist: func(m *duel.Match) duel.Hooks {
			return duel.Hooks{Event: func(event combat.Event) {
				if event.Clean() {
					m.Decide(event.By, "FIRST BLOOD", "with the first clean hit")
				}
			}}
		},
	})

	player := headless.Play(game, headless.Options{})
	player.Wait(30 * engine.Second)
	fmt.Println(player.Result().Summary)
	// Output: Kit Comet beat you with the first clean hit.
}
