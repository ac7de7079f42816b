// Careless stands in for the arcade's program. Its Neon Boxer draws every
// round shape with a negative radius, and panics when a jab is thrown.
package main

import (
	"math"

	"github.com/boxingarcade/boxingarcade/engine"
	neonboxer "github.com/boxingarcade/boxingarcade/games/neon-boxer"
	"github.com/boxingarcade/boxingarcade/overlay"
)

type careless struct{ run *engine.Run }

func (g careless) Update(in *engine.Input) {
	if in.Pressed(engine.Jab) {
		panic("planted fault")
	}
	g.run.AddScore(10)
}

func (careless) Report(*engine.HUD) {}

func (careless) Draw(c *engine.Canvas) {
	for _, radius := range []float64{-1, math.Inf(-1), math.NaN()} {
		c.Arc(50, 50, radius, 0, 1)
		c.Circle(50, 50, radius, engine.Black)
		c.Ellipse(50, 50, 10, radius, engine.Black)
		c.Ring(50, 50, radius, engine.Black, radius)
		c.RoundRect(50, 50, radius, 10, 5, engine.Black)
		c.Glow(50, 50, radius, radius, engine.Black)
	}
	c.Cover(engine.White)
}

func main() {
	game := neonboxer.Game()
	game.New = func(run *engine.Run) engine.Game { return careless{run} }
	overlay.Start([]engine.Definition{game}, game, nil)
	select {}
}
