package paint_test

import (
	"fmt"

	"github.com/boxingarcade/boxingarcade/engine"
	"github.com/boxingarcade/boxingarcade/engine/headless"
	"github.com/boxingarcade/boxingarcade/kits/art/paint"
)

// rooftop is a game that is all scenery.
type rooftop struct{}

func (rooftop) Update(*engine.Input) {}
func (rooftop) Report(*engine.HUD)   {}

func (rooftop) Draw(c *engine.Canvas) {
	paint.Sky(c, 0x0b1238, 0x6b3f86)
	paint.Specks(c, 40, 200, engine.White)
	paint.Ground(c, 0x3a3550, 0x1c1930)
	paint.Lettering(c, "OPEN ALL NIGHT", paint.Centre, 120, 40, 300, engine.Gold)
}

func Example() {
	player := headless.New(engine.Definition{New: func(*engine.Run) engine.Game { return rooftop{} }}, headless.Options{})
	for _, call := range player.Picture.Calls {
		if call.Text != "" {
			fmt.Println(call.Text)
		}
	}
	// Output: OPEN ALL NIGHT
}
