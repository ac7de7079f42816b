package defence_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/combat"
	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/defence"
)

// Five hooks to block. Here nobody presses a key.
func Example() {
	game := defence.Define(engine.Definition{Name: "body-work"}, defence.Rules{
		Person: art.Brick, Power: 300,
		Rounds: []string{"All to the body."}, Attacks: 5, Punches: []combat.Punch{combat.Hook},
		First: defence.Pace{Warning: 900, Burst: 1, Rest: 500},
		Scene: defence.Scene{Back: art.Gym.DrawBack},
		Won:   "Your ribs held.", Lost: "Your ribs gave out.",
		Twist: func(d *defence.Drill) defence.Twist {
			return defence.Twist{After: func(event combat.Event) {
				if event.Kind == combat.Blocked {
					d.Run.AddCombo(20)
				}
			}}
		},
	})

	player := headless.Play(game, headless.Options{})
	player.Wait(30 * engine.Second)
	fmt.Println(player.Result().Summary)
	// Output: Your ribs gave out. You reached round 1 of 1.
}
