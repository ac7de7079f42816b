package frame_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/frame"
	"github.com/boxingarcade/boxingarcade/kits/review"
)

// statue costs a life for each press, and allows a second to recover.
type statue struct{ frame.Frame }

func (s *statue) Update(in *engine.Input) {
	if resting := s.Tick(); resting || !in.Pressed(engine.Jab) {
		return
	}
	s.LoseLife(review.Fault{Name: "twitch", Tip: "You moved #."})
	s.Show("YOU MOVED", "", engine.Second)
	s.Break(engine.Second, func() {
		if s.Lives == 0 {
			s.End(false, "You could not keep still.")
		}
	})
}

func (s *statue) Report(*engine.HUD)    {}
func (s *statue) Draw(c *engine.Canvas) { s.Banner.Draw(c) }

func Example() {
	player := headless.Play(engine.Definition{New: func(run *engine.Run) engine.Game {
		return &statue{frame.Frame{Run: run, Lives: 2, MostLives: 2}}
	}}, headless.Options{})
	for range 8 { // half of them in a break
		player.Hit(engine.Jab)
		player.Wait(600)
	}
	fmt.Println(player.Result().Summary, player.Result().Review)
	// Output: You could not keep still. {[{Cost you most 2 twitches}] You moved twice.}
}
