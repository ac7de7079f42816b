package review_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// sleeper loses as soon as it begins.
type sleeper struct{ run *engine.Run }

func (s sleeper) Update(*engine.Input) {
	var faults review.Faults
	slow := review.Fault{Name: "slow draw", Tip: "You were outdrawn #. Rest a finger on {jab}."}
	for range 2 {
		s.run.Attempt(false)
		faults.Note(slow, review.Life)
	}
	faults.Review(s.run, review.Attempts(s.run, "Draws won"))
	s.run.Lose("Too slow.")
}

func (sleeper) Report(*engine.HUD)  {}
func (sleeper) Draw(*engine.Canvas) {}

func Example() {
	player := headless.Play(engine.Definition{New: func(run *engine.Run) engine.Game { return sleeper{run} }}, headless.Options{})
	player.Step()
	fmt.Println(player.Result().Review.Figures)
	fmt.Println(player.Result().Review.Tip)
	// Output:
	// [{Draws won 0 of 2} {Cost you most 2 slow draws}]
	// You were outdrawn twice. Rest a finger on {jab}.
}
