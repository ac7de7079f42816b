package target_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art"
	"github.com/boxingarcade/boxingarcade/kits/cue"
	"github.com/boxingarcade/boxingarcade/kits/target"
)

// One pad, five times. Here nobody presses a key.
func Example() {
	game := target.Define(engine.Definition{Name: "one-pad"}, target.Rules{
		Rounds: []target.Round{{Goal: 5, Brief: "Down the middle."}},
		Unit:   "Pads", Won: "Five pads.", Recovery: 200, Cues: []engine.Cue{target.Appears},
		Begin: func(f *target.Field) target.Script {
			pad := target.Target{Lane: target.Middle, Home: engine.Point{X: 480, Y: 280}, Radius: 60, Life: 1200}
			return target.Script{
				Deal: func() engine.Millis {
					f.Add(pad, target.Appears)
					return f.Gap(1500)
				},
				Hit: func(t *target.Target) {
					f.Break(t)
					f.Reward(t, 20, cue.Hit, "")
					f.Advance(1)
				},
				Expire: func(t *target.Target) { f.Punish(t, "TOO SLOW") },
				Scene:  func(c *engine.Canvas) { art.DrawPadWall(c, f.View()) },
			}
		},
	})

	player := headless.Play(game, headless.Options{})
	player.Wait(30 * engine.Second)
	fmt.Println(player.Result().Summary)
	// Output: You ran out of lives in round 1.
}
