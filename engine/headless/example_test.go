package headless_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
)

// counter scores a point for each jab.
type counter struct{ run *engine.Run }

func (c counter) Update(in *engine.Input) {
	if in.Pressed(engine.Jab) {
		c.run.AddScore(1)
	}
}

func (counter) Report(*engine.HUD)  {}
func (counter) Draw(*engine.Canvas) {}

// A run is played, and then its recording is played back halfway.
func Example() {
	game := engine.Definition{New: func(run *engine.Run) engine.Game { return counter{run} }}
	player := headless.Play(game, headless.Options{Seed: 7})
	for range 4 {
		player.Hit(engine.Jab)
		player.Wait(engine.Second)
	}
	again := headless.PlayBack(game, player.Recording(), 1500)
	fmt.Println(player.HUD["score"].Text, again.HUD["score"].Text)
	// Output: 4 2
}
